/* A path round a wall, with no world. docs/c.md shows it. */
#include <lockhit/lockhit.h>

#include <stdio.h>

int main(void) {
    LockhitWall keep = {
        .size = sizeof keep, .blocks = LOCKHIT_BLOCKS_ALL, .text = "box from=(3 -4) to=(9 5)"};
    LockhitMapDef def = {.size = sizeof def, .walls = &keep, .wall_count = 1};
    LockhitMap* map = NULL;
    LockhitPathfinder* pathfinder = NULL;
    LockhitVec2 from = {0, 0}, to = {12 * LOCKHIT_ONE, 0}, points[64];
    LockhitPathSummary path = {.size = sizeof path};
    uint32_t count = 0;
    if (lockhit_map_create(&def, &map) != LOCKHIT_OK ||
        lockhit_pathfinder_create(map, 0, &pathfinder) != LOCKHIT_OK ||
        lockhit_pathfinder_find_path(pathfinder, &from, &to, &path, points, 64, &count) != LOCKHIT_OK) {
        fprintf(stderr, "%s\n", lockhit_last_error());
    }
    lockhit_pathfinder_destroy(pathfinder);
    lockhit_map_destroy(map);
    /* It goes 5 to the nearer corner, 6 along the side, and 5 to the goal. */
    return path.reached && path.length == 16 * LOCKHIT_ONE ? 0 : 1;
}
