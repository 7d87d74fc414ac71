/* Plays the duel of first_match.cpp from C, records it and verifies the record. */
#include <lockhit/lockhit.h>

#include <stdio.h>
#include <stdlib.h>

static void must(LockhitResult result) {
    if (result != LOCKHIT_OK) {
        fprintf(stderr, "%s\n", lockhit_last_error());
        exit(1);
    }
}

static void show_damage(const LockhitWorld* world) {
    LockhitEvent events[64] = {{.size = sizeof(LockhitEvent)}};
    uint32_t count = 0;
    must(lockhit_world_events(world, events, 64, &count));
    for (uint32_t i = 0; i < count; ++i) {
        if (events[i].kind == LOCKHIT_EVENT_DAMAGE) {
            printf("%d damage\n", (int)(events[i].amount / LOCKHIT_ONE));
        }
    }
}

int main(void) {
    const char* path = "duel.yaml";
    LockhitRuleset* rules = NULL;
    must(lockhit_ruleset_load_files(&path, 1, NULL, &rules));
    LockhitWorld* world = NULL;
    must(lockhit_world_create(rules, &(LockhitWorldDef){.size = sizeof(LockhitWorldDef), .seed = 7}, &world));

    LockhitUnitDef knight = {.size = sizeof knight, .team = 0, .has_seat = 1, .seat = 0};
    must(lockhit_ruleset_find(rules, LOCKHIT_ENTRY_UNIT_TYPE, "knight", &knight.type));
    LockhitOrder cleave = {.size = sizeof cleave, .kind = LOCKHIT_ORDER_CAST, .slot = 0};
    must(lockhit_world_spawn(world, &knight, &cleave.unit));
    knight.team = knight.seat = 1;
    knight.position.x = 3 * LOCKHIT_ONE;
    must(lockhit_world_spawn(world, &knight, &cleave.target));

    LockhitRecorder* recorder = NULL;
    must(lockhit_recorder_create("duel.lhr", world, NULL, &recorder));
    LockhitCommands* commands = NULL;
    must(lockhit_commands_create(&commands));
    for (uint32_t number = 0; number < 90; ++number) {
        must(lockhit_commands_clear(commands));
        must(lockhit_commands_add_order(commands, 0, number, &cleave));
        must(lockhit_simulation_step(world, commands));
        must(lockhit_recorder_record(recorder, commands));
        show_damage(world);
    }
    must(lockhit_recorder_finish(recorder));

    lockhit_commands_destroy(commands);
    lockhit_recorder_destroy(recorder);
    lockhit_simulation_destroy(world);
    lockhit_ruleset_destroy(rules);

    LockhitVerification verdict = {.size = sizeof verdict};
    must(lockhit_verify("duel.lhr", NULL, &verdict));
    return verdict.status == LOCKHIT_REPLAY_OK ? 0 : 1;
}
