/* lockhit for C99, and for any language that can call C. docs/c.md has the conventions in full:
 *
 * - A function that can fail returns a LockhitResult. One that refuses its arguments changes nothing.
 * - A struct that starts with `size` may grow. Set that to its `sizeof` and the rest to zero, which is each
 *   field's default. In an array of them, the first one's `size` stands for all.
 * - A list is written to (`items`, `capacity`, `count`). `count` is set to the whole number, also when the
 *   result is LOCKHIT_SHORT_BUFFER, so a null list of capacity 0 asks for it. For text it includes the NUL.
 * - Text and paths are UTF-8. No pointer may be null unless it is called optional.
 * - Handles may be destroyed in any order, and null may be destroyed. An object keeps alive what it needs.
 * - `release` is called once the library has no more use for `user`, but not by a call that fails.
 *
 * The C++ header that each section names says more about what its functions mean. */
#ifndef LOCKHIT_LOCKHIT_H
#define LOCKHIT_LOCKHIT_H

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

#include <stdint.h>

#if defined(_WIN32) && defined(LOCKHIT_EXPORTS)
#define LOCKHIT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define LOCKHIT_API __attribute__((visibility("default")))
#else
#define LOCKHIT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Results ---- */

typedef int32_t LockhitResult;
enum {
    LOCKHIT_OK = 0,
    LOCKHIT_INVALID = 1,       /* A null pointer, a value out of range, or a call at the wrong time. */
    LOCKHIT_CORRUPT = 2,       /* Stored bytes are damaged. */
    LOCKHIT_INCOMPLETE = 3,    /* Stored bytes are sound, but stop early. */
    LOCKHIT_UNSUPPORTED = 4,   /* It needs another build or another simulation. */
    LOCKHIT_FULL = 5,          /* A pool has no free slot. */
    LOCKHIT_IO = 6,            /* A read or write failed. */
    LOCKHIT_STALE_UNIT = 7,    /* No such unit, or not any more. */
    LOCKHIT_SHORT_BUFFER = 8,  /* `count` says how much room is needed. */
    LOCKHIT_OUT_OF_MEMORY = 9, /* The object that was being changed can only be destroyed. */
    LOCKHIT_KICKED = 10        /* The server has kicked this client. */
};

/* 0 or 1. */
typedef int32_t LockhitBool;

/* No tick, or none of something whose default is some. */
#define LOCKHIT_NONE UINT32_MAX

/* Why this thread's last failed call failed, on one line that is safe to print. Valid until the next does. */
LOCKHIT_API const char* lockhit_last_error(void);
/* For a callback that returns a result: sets the message, and returns `result`. */
LOCKHIT_API LockhitResult lockhit_fail(LockhitResult result, const char* message);
/* Such as "2.0.0". */
LOCKHIT_API const char* lockhit_version(void);
/* Checks this build and device against pinned answers. A difference is LOCKHIT_UNSUPPORTED. */
LOCKHIT_API LockhitResult lockhit_selftest(void);

/* ---- Numbers: lockhit/math/ ---- */

typedef int32_t LockhitFixed;  /* In 65,536ths. */
typedef int64_t LockhitAmount; /* In 65,536ths. */
typedef int64_t LockhitRatio;  /* In millionths. */
typedef int64_t LockhitWide;   /* In 2^-32ths. */
typedef uint32_t LockhitAngle; /* A heading in 2^-32ths of a turn, counter-clockwise from +x. It wraps. */
typedef int64_t LockhitArc;    /* A width or a turn in 2^-32ths of a turn. It does not wrap. */

/* One, as a LockhitFixed or a LockhitAmount. */
#define LOCKHIT_ONE 65536

/* A point or an offset in the plane. */
typedef struct LockhitVec2 {
    LockhitFixed x;
    LockhitFixed y;
} LockhitVec2;

/* What a value or a column of state holds. */
typedef uint32_t LockhitFieldType;
enum {
    LOCKHIT_TYPE_U8 = 0,
    LOCKHIT_TYPE_U16 = 1,
    LOCKHIT_TYPE_U32 = 2,
    LOCKHIT_TYPE_U64 = 3,
    LOCKHIT_TYPE_I8 = 4,
    LOCKHIT_TYPE_I16 = 5,
    LOCKHIT_TYPE_I32 = 6,
    LOCKHIT_TYPE_I64 = 7,
    LOCKHIT_TYPE_BOOL = 8, /* One byte, 0 or 1. */
    LOCKHIT_TYPE_FIXED = 9,
    LOCKHIT_TYPE_AMOUNT = 10,
    LOCKHIT_TYPE_RATIO = 11,
    LOCKHIT_TYPE_WIDE = 12,
    LOCKHIT_TYPE_ANGLE = 13,
    LOCKHIT_TYPE_ARC = 14 /* For text only. */
};

/* These cannot fail. They round to the nearest, ties away from zero, and saturate. Subtract by adding the
 * negative. */
LOCKHIT_API LockhitFixed lockhit_fixed_add(LockhitFixed a, LockhitFixed b);
LOCKHIT_API LockhitFixed lockhit_fixed_multiply(LockhitFixed a, LockhitFixed b);
LOCKHIT_API LockhitFixed lockhit_fixed_divide(LockhitFixed a, LockhitFixed b);
LOCKHIT_API LockhitFixed lockhit_fixed_sqrt(LockhitFixed value);
LOCKHIT_API LockhitAmount lockhit_amount_add(LockhitAmount a, LockhitAmount b);
LOCKHIT_API LockhitAmount lockhit_amount_multiply(LockhitAmount a, LockhitAmount b);
LOCKHIT_API LockhitAmount lockhit_amount_divide(LockhitAmount a, LockhitAmount b);
LOCKHIT_API LockhitAmount lockhit_amount_sqrt(LockhitAmount value);
LOCKHIT_API LockhitAmount lockhit_wide_sqrt(LockhitWide value);
/* a * b / divisor, rounded once. With a divisor of 1,000,000 it applies a LockhitRatio. */
LOCKHIT_API int64_t lockhit_multiply_divide(int64_t a, int64_t b, int64_t divisor);
LOCKHIT_API LockhitArc lockhit_arc_from_degrees(LockhitAmount degrees);
LOCKHIT_API LockhitAmount lockhit_arc_degrees(LockhitArc arc);
LOCKHIT_API LockhitFixed lockhit_sin(LockhitAngle angle);
LOCKHIT_API LockhitFixed lockhit_cos(LockhitAngle angle);
LOCKHIT_API LockhitAngle lockhit_atan2(LockhitFixed y, LockhitFixed x);
LOCKHIT_API LockhitWide lockhit_dot(LockhitFixed ax, LockhitFixed ay, LockhitFixed bx, LockhitFixed by);
LOCKHIT_API LockhitWide lockhit_cross(LockhitFixed ax, LockhitFixed ay, LockhitFixed bx, LockhitFixed by);
LOCKHIT_API LockhitAmount lockhit_distance(LockhitFixed ax, LockhitFixed ay, LockhitFixed bx,
                                           LockhitFixed by);

/* Decimal text and back, for LOCKHIT_TYPE_FIXED and the types after it. Angles and arcs are in degrees. */
LOCKHIT_API LockhitResult lockhit_number_parse(LockhitFieldType type, const char* text, int64_t* value);
LOCKHIT_API LockhitResult lockhit_number_text(LockhitFieldType type, int64_t value, char* text,
                                              uint32_t capacity, uint32_t* count);

/* A seeded generator, not for secrets. A copy draws the same numbers again. All zeros acts as seed 0. */
typedef struct LockhitRng {
    uint64_t words[4];
} LockhitRng;

LOCKHIT_API LockhitResult lockhit_rng_seed(LockhitRng* rng, uint64_t seed);
LOCKHIT_API LockhitResult lockhit_rng_next(LockhitRng* rng, uint64_t* bits);
/* Both ends are included. */
LOCKHIT_API LockhitResult lockhit_rng_between(LockhitRng* rng, int64_t low, int64_t high, int64_t* value);
LOCKHIT_API LockhitResult lockhit_rng_chance(LockhitRng* rng, LockhitRatio probability, LockhitBool* won);
LOCKHIT_API LockhitResult lockhit_rng_angle(LockhitRng* rng, LockhitAngle* angle);

/* ---- Shapes and hit tests: lockhit/geometry/ ----
 * Anchors and bodies are within 16,000 of the origin on each axis, and a body's radius is from 0 to 1,000. */

/* Where a shape stands and which way it points. In its frame forward is +x and left is +y. */
typedef struct LockhitPose {
    LockhitVec2 anchor;
    /* A unit vector in 2^-30ths, as the two functions below give it. Two zeros stand for +x. */
    int32_t direction_x;
    int32_t direction_y;
} LockhitPose;

/* A disc that can be hit: within 16,000 of the origin on each axis, and of radius 0 to 1,000. */
typedef struct LockhitBody {
    LockhitVec2 position;
    LockhitFixed radius;
} LockhitBody;

/* A disc that moves in a straight line, at a steady speed, over one tick. It may leave the world. */
typedef struct LockhitMovingBody {
    LockhitVec2 from;
    LockhitVec2 to;
    LockhitFixed radius;
} LockhitMovingBody;

LOCKHIT_API LockhitResult lockhit_pose_facing(const LockhitVec2* anchor, LockhitAngle heading,
                                              LockhitPose* pose);
/* `fallback` is the heading when the target is the anchor itself. */
LOCKHIT_API LockhitResult lockhit_pose_aimed(const LockhitVec2* anchor, const LockhitVec2* target,
                                             LockhitAngle fallback, LockhitPose* pose);
LOCKHIT_API LockhitResult lockhit_pose_to_local(const LockhitPose* pose, const LockhitVec2* world,
                                                LockhitVec2* local);
LOCKHIT_API LockhitResult lockhit_pose_to_world(const LockhitPose* pose, const LockhitVec2* local,
                                                LockhitVec2* world);

typedef uint32_t LockhitFigure;
enum {
    LOCKHIT_FIGURE_CIRCLE = 0,   /* radius */
    LOCKHIT_FIGURE_RING = 1,     /* inner, radius */
    LOCKHIT_FIGURE_SECTOR = 2,   /* radius, angle, inner */
    LOCKHIT_FIGURE_RECT = 3,     /* length, width, back */
    LOCKHIT_FIGURE_BOX = 4,      /* 2 points */
    LOCKHIT_FIGURE_CAPSULE = 5,  /* length, radius */
    LOCKHIT_FIGURE_TRIANGLE = 6, /* 3 points */
    LOCKHIT_FIGURE_POLYGON = 7   /* 3 to 32 points */
};

/* A figure, moved to `at` and then turned. The sizes that it does not have must be zero. */
typedef struct LockhitShapePart {
    uint32_t size;
    LockhitFigure figure;
    LockhitArc angle;
    LockhitFixed radius;
    LockhitFixed inner;
    LockhitFixed length;
    LockhitFixed width;
    LockhitFixed back;
    LockhitAngle turn;
    LockhitVec2 at;
    const LockhitVec2* points;
    uintptr_t point_count;
} LockhitShapePart;

/* It never changes, so threads may share it. */
typedef struct LockhitShape LockhitShape;

/* The union of 1 to 16 parts. */
LOCKHIT_API LockhitResult lockhit_shape_create(const LockhitShapePart* parts, uint32_t part_count,
                                               LockhitShape** shape);
/* From text such as "sector radius=10 angle=60". */
LOCKHIT_API LockhitResult lockhit_shape_parse(const char* text, LockhitShape** shape);
LOCKHIT_API void lockhit_shape_destroy(LockhitShape* shape);
LOCKHIT_API LockhitResult lockhit_shape_text(const LockhitShape* shape, char* text, uint32_t capacity,
                                             uint32_t* count);

LOCKHIT_API LockhitResult lockhit_in_range(const LockhitVec2* from, LockhitAmount range,
                                           const LockhitBody* body, LockhitBool* within);
LOCKHIT_API LockhitResult lockhit_shape_hits(const LockhitShape* shape, const LockhitPose* pose,
                                             const LockhitBody* body, LockhitBool* hit);
/* Lists the indexes of the bodies that are hit, in rising order. */
LOCKHIT_API LockhitResult lockhit_shape_find_hits(const LockhitShape* shape, const LockhitPose* pose,
                                                  const LockhitFixed* x, const LockhitFixed* y,
                                                  const LockhitFixed* radius, uint32_t body_count,
                                                  uint32_t* found, uint32_t capacity, uint32_t* count);
/* The gap between body and shape, which is zero exactly for a hit. */
LOCKHIT_API LockhitResult lockhit_shape_distance(const LockhitShape* shape, const LockhitPose* pose,
                                                 const LockhitBody* body, LockhitAmount* gap);
LOCKHIT_API LockhitResult lockhit_shape_bounds(const LockhitShape* shape, const LockhitPose* pose,
                                               LockhitVec2* low, LockhitVec2* high);

/* `time` is the fraction of the tick at which the two first touch, or -1 if they never do. */
LOCKHIT_API LockhitResult lockhit_first_contact(const LockhitMovingBody* a, const LockhitMovingBody* b,
                                                LockhitWide* time);
LOCKHIT_API LockhitResult lockhit_shape_first_contact(const LockhitShape* shape, const LockhitPose* pose,
                                                      const LockhitMovingBody* body, LockhitWide* time);
LOCKHIT_API LockhitResult lockhit_position_at(const LockhitMovingBody* body, LockhitWide time,
                                              LockhitVec2* position);
/* The same for a steady turn, the shorter way round. */
LOCKHIT_API LockhitResult lockhit_heading_at(LockhitAngle from, LockhitAngle to, LockhitWide time,
                                             LockhitAngle* heading);

/* A corner of one of an outline's closed loops, which are numbered from 0. A hole runs clockwise. */
typedef struct LockhitOutlinePoint {
    LockhitVec2 point;
    uint32_t loop;
    /* In the outlines of a world's carriers, its carrier's place in the list of them. Otherwise 0. */
    uint32_t carrier;
} LockhitOutlinePoint;

/* Arcs have from 4 to 4,096 chords to the full turn. */
LOCKHIT_API LockhitResult lockhit_shape_outline(const LockhitShape* shape, const LockhitPose* pose,
                                                uint32_t segments_per_turn, LockhitOutlinePoint* points,
                                                uint32_t capacity, uint32_t* count);

/* ---- The spatial index: lockhit/geometry/spatial_index.hpp ---- */

/* A body under the game's own id. */
typedef struct LockhitIndexEntry {
    uint64_t id;
    LockhitBody body;
    /* The displacement that brought it here in this tick, for sweeps. */
    LockhitVec2 moved;
    /* A query finds the entries that share a bit with its own `groups`, so this needs at least one. */
    uint32_t groups;
} LockhitIndexEntry;

typedef struct LockhitNeighbour {
    uint64_t id;
    /* To the edge of its body. */
    LockhitAmount distance;
} LockhitNeighbour;

typedef struct LockhitContact {
    uint64_t id;
    /* A fraction of the tick. */
    LockhitWide time;
} LockhitContact;

#define LOCKHIT_ALL_GROUPS UINT32_MAX

/* Threads may query one at once. */
typedef struct LockhitIndex LockhitIndex;

/* `cell_size` is over zero and affects speed alone. About the radius of a usual query is best. */
LOCKHIT_API LockhitResult lockhit_index_create(LockhitFixed cell_size, LockhitIndex** index);
LOCKHIT_API void lockhit_index_destroy(LockhitIndex* index);
LOCKHIT_API LockhitResult lockhit_index_rebuild(LockhitIndex* index, const LockhitIndexEntry* entries,
                                                uint32_t entry_count);
/* By id. */
LOCKHIT_API LockhitResult lockhit_index_find_hits(const LockhitIndex* index, const LockhitShape* shape,
                                                  const LockhitPose* pose, uint32_t groups, uint64_t* found,
                                                  uint32_t capacity, uint32_t* count);
/* At most `most`, by distance and then by id. */
LOCKHIT_API LockhitResult lockhit_index_find_nearest(const LockhitIndex* index, const LockhitVec2* from,
                                                     LockhitAmount range, uint32_t most, uint32_t groups,
                                                     LockhitNeighbour* found, uint32_t capacity,
                                                     uint32_t* count);
/* By time and then by id. */
LOCKHIT_API LockhitResult lockhit_index_find_contacts(const LockhitIndex* index,
                                                      const LockhitMovingBody* disc, uint32_t groups,
                                                      LockhitContact* found, uint32_t capacity,
                                                      uint32_t* count);

/* ---- Commands: lockhit/state/command.hpp ---- */

/* A player's place in a match, from 0 to 254. */
typedef uint32_t LockhitSeat;
#define LOCKHIT_NO_SEAT 255

typedef uint32_t LockhitCommandKind;
enum { LOCKHIT_COMMAND_ORDER = 0, LOCKHIT_COMMAND_SEAT_JOINED = 1, LOCKHIT_COMMAND_SEAT_LEFT = 2 };

typedef struct LockhitCommand {
    uint32_t size;
    LockhitCommandKind kind;
    LockhitSeat seat;
    /* Counts the seat's commands, and ties events to their cause. */
    uint32_t number;
    /* An order has up to 1,024, and the other kinds none. */
    const uint8_t* bytes;
    uintptr_t byte_count;
} LockhitCommand;

/* The commands of one tick. A list that a callback is given lasts for that call, and cannot be changed. */
typedef struct LockhitCommands LockhitCommands;

LOCKHIT_API LockhitResult lockhit_commands_create(LockhitCommands** commands);
LOCKHIT_API void lockhit_commands_destroy(LockhitCommands* commands);
LOCKHIT_API LockhitResult lockhit_commands_clear(LockhitCommands* commands);
LOCKHIT_API LockhitResult lockhit_commands_add(LockhitCommands* commands, const LockhitCommand* command);
LOCKHIT_API LockhitResult lockhit_commands_count(const LockhitCommands* commands, uint32_t* count);
/* Its bytes are valid until the list changes. */
LOCKHIT_API LockhitResult lockhit_commands_get(const LockhitCommands* commands, uint32_t index,
                                               LockhitCommand* command);

/* ---- Simulations: lockhit/state/ ---- */

/* A world, or a game made of callbacks. One thread at a time may use it. From inside its own callbacks it
 * cannot be stepped, hashed, captured, restored or recorded. While a referee, a client or a replay runs it,
 * nothing else can change it. */
typedef struct LockhitSimulation LockhitSimulation;
/* What a `walk` callback shows its state to. It lasts for that call. */
typedef struct LockhitWalker LockhitWalker;

typedef struct LockhitSimulationInfo {
    uint32_t size;
    /* By default 1. */
    uint32_t behaviour_version;
    /* From 1 to 1,000, and by default 30. */
    uint32_t ticks_per_second;
    uint32_t rules_byte_count;
    const char* name;
    /* The data that it runs on, which replays carry. */
    const uint8_t* rules;
} LockhitSimulationInfo;

/* Tells an event from all others by its cause, also after a rollback has moved it. */
typedef struct LockhitEventKey {
    LockhitSeat seat;
    uint32_t number;
    uint64_t ordinal;
} LockhitEventKey;

/* `run_tick` and `walk` are needed, and the rest are optional. */
typedef struct LockhitSimulationCallbacks {
    uintptr_t size;
    void* user;
    void (*release)(void* user);
    /* Advances the state. It may depend on the state, the rules and the commands, and on nothing else. */
    void (*run_tick)(void* user, LockhitSimulation* simulation, const LockhitCommands* commands);
    /* Shows all state that can affect a later tick, under the same names in the same order every time. */
    void (*walk)(void* user, LockhitWalker* walker);
    /* Rebuilds caches once a snapshot is in the columns, or refuses it through lockhit_fail. */
    LockhitResult (*after_restore)(void* user);
    /* Gives the key of one of the last tick's events, or 0 once `index` is past them. */
    LockhitBool (*event_key)(void* user, uint32_t index, LockhitEventKey* key);
} LockhitSimulationCallbacks;

LOCKHIT_API LockhitResult lockhit_simulation_create(const LockhitSimulationInfo* info,
                                                    const LockhitSimulationCallbacks* callbacks,
                                                    LockhitSimulation** simulation);
LOCKHIT_API void lockhit_simulation_destroy(LockhitSimulation* simulation);
/* `commands` is optional. */
LOCKHIT_API LockhitResult lockhit_simulation_step(LockhitSimulation* simulation,
                                                  const LockhitCommands* commands);
LOCKHIT_API LockhitResult lockhit_simulation_tick(const LockhitSimulation* simulation, uint32_t* tick);
LOCKHIT_API LockhitResult lockhit_simulation_hash(const LockhitSimulation* simulation, uint64_t* hash);
LOCKHIT_API LockhitResult lockhit_simulation_rules_hash(const LockhitSimulation* simulation, uint64_t* hash);
/* For a callback that cannot do its part of a tick. The call that led to it fails with this message, and the
 * simulation cannot be stepped, hashed or captured until a snapshot has been restored into it. */
LOCKHIT_API LockhitResult lockhit_simulation_fail(const LockhitSimulation* simulation, const char* message);
/* Call it from `run_tick` as each phase ends, so that a desync can be placed in one. */
LOCKHIT_API LockhitResult lockhit_simulation_end_phase(LockhitSimulation* simulation, const char* name);

/* Each of these reads the values, or during a restore writes them. If one fails, so does the call that
 * began the walk. */
LOCKHIT_API LockhitResult lockhit_walk_value(LockhitWalker* walker, const char* name, LockhitFieldType type,
                                             void* value);
LOCKHIT_API LockhitResult lockhit_walk_rng(LockhitWalker* walker, const char* name, LockhitRng* rng);
/* One field of a table, whose path reads `TABLE[17].NAME`. Its values are `stride` bytes apart, and there is
 * room for `capacity`. `rows` of them are in use, and a restore sets that; if it is null, all always are. */
LOCKHIT_API LockhitResult lockhit_walk_column(LockhitWalker* walker, const char* table, const char* name,
                                              LockhitFieldType type, void* first, uint32_t stride,
                                              uint32_t capacity, uint32_t* rows);
/* For a table that grows: the rows that a restore is about to write to the next column, or else LOCKHIT_NONE.
 * If you make room for those first, the column's `capacity` can be the most that you would ever allow. */
LOCKHIT_API LockhitResult lockhit_walk_incoming_rows(LockhitWalker* walker, uint32_t* rows);

/* For a `walk` that cannot show everything. The call that began it fails with this message. */
LOCKHIT_API LockhitResult lockhit_walk_fail(LockhitWalker* walker, const char* message);

typedef struct LockhitSnapshot LockhitSnapshot;

LOCKHIT_API LockhitResult lockhit_snapshot_create(const LockhitSimulation* simulation,
                                                  LockhitSnapshot** snapshot);
/* Reads what lockhit_snapshot_save wrote, on any machine. */
LOCKHIT_API LockhitResult lockhit_snapshot_load(const uint8_t* bytes, uint32_t byte_count,
                                                LockhitSnapshot** snapshot);
LOCKHIT_API void lockhit_snapshot_destroy(LockhitSnapshot* snapshot);
/* Replaces the copy, reusing its memory. */
LOCKHIT_API LockhitResult lockhit_snapshot_capture(LockhitSnapshot* snapshot,
                                                   const LockhitSimulation* simulation);
LOCKHIT_API LockhitResult lockhit_snapshot_restore_into(const LockhitSnapshot* snapshot,
                                                        LockhitSimulation* simulation);
LOCKHIT_API LockhitResult lockhit_snapshot_save(const LockhitSnapshot* snapshot, uint8_t* bytes,
                                                uint32_t capacity, uint32_t* count);
LOCKHIT_API LockhitResult lockhit_snapshot_tick(const LockhitSnapshot* snapshot, uint32_t* tick);
LOCKHIT_API LockhitResult lockhit_snapshot_hash(const LockhitSnapshot* snapshot, uint64_t* hash);
/* One line of `PATH = VALUE` for each field. */
LOCKHIT_API LockhitResult lockhit_snapshot_dump(const LockhitSnapshot* snapshot, char* text,
                                                uint32_t capacity, uint32_t* count);

/* ---- Rules and hooks: lockhit/combat/ruleset.hpp, lockhit/combat/hooks.hpp, lockhit/rules/load.hpp ---- */

/* A simulation that lockhit_world_create made. */
typedef LockhitSimulation LockhitWorld;

/* The index plus one is in the high half and the generation in the low, so units' ids sort as in C++. Once
 * its unit is removed an id is stale, and matches no later unit. */
typedef uint64_t LockhitUnitId;
#define LOCKHIT_NO_UNIT 0
/* The 17 of `unit[17].health`. */
#define LOCKHIT_UNIT_INDEX(id) (UINT32_MAX & (((id) >> 32) - 1U))
/* What tells apart the units that take turns at one index. */
#define LOCKHIT_UNIT_GENERATION(id) (UINT32_MAX & (id))

/* The entries of a ruleset. Each kind is numbered from 1, and an id is valid only with its own ruleset. */
#define LOCKHIT_NO_ENTRY 0
typedef uint32_t LockhitUnitTypeId;
typedef uint32_t LockhitSkillId;
typedef uint32_t LockhitStatusId;
typedef uint32_t LockhitCarrierTypeId;
typedef uint32_t LockhitDamageTypeId;
typedef uint32_t LockhitSignalId;
typedef uint32_t LockhitFormulaId;
typedef uint32_t LockhitRouteId;

/* What a hook is asked about. The caster may since have died or been removed. */
typedef struct LockhitHookCall {
    uint32_t size;
    /* From 1 to 255, and by default 1. */
    uint32_t level;
    LockhitUnitId caster;
    LockhitUnitId target;
    LockhitAmount amount;
    LockhitVec2 point;
    LockhitSkillId skill;
    LockhitCarrierTypeId carrier;
} LockhitHookCall;

/* The game's code under a name that rules call. Set the function for each way in which they call it. */
typedef struct LockhitHook {
    uintptr_t size;
    const char* name;
    void* user;
    void (*release)(void* user);
    LockhitBool (*condition)(void* user, const LockhitWorld* world, const LockhitHookCall* call);
    LockhitAmount (*value)(void* user, const LockhitWorld* world, const LockhitHookCall* call);
    /* It may reorder the units, and returns how many of the first to keep. */
    uint32_t (*selection)(void* user, const LockhitWorld* world, const LockhitHookCall* call,
                          LockhitUnitId* units, uint32_t unit_count);
    void (*effect)(void* user, LockhitWorld* world, const LockhitHookCall* call);
    LockhitAmount (*damage_formula)(void* user, const LockhitWorld* world, const LockhitHookCall* call);
} LockhitHook;

/* Optional wherever it is taken. */
typedef struct LockhitLoadOptions {
    uint32_t size;
    uint32_t hook_count;
    const LockhitHook* hooks;
    /* Optional: an iconv name such as "gbk" for all tables, or "FILE=NAME" for one file; a line for each. */
    const char* encoding;
    /* The `combat_version` of files that state none. Zero stands for the newest. */
    uint32_t default_combat_version;
    uint32_t reserved;
} LockhitLoadOptions;

/* A rules file in memory. Its name ends as the file's would. */
typedef struct LockhitRulesSource {
    const char* name;
    const uint8_t* bytes;
    uintptr_t byte_count;
} LockhitRulesSource;

/* It never changes, so worlds and threads may share it. */
typedef struct LockhitRuleset LockhitRuleset;

/* From YAML, JSON and tables, or folders of them. These two need a build with LOCKHIT_RULES. */
LOCKHIT_API LockhitResult lockhit_ruleset_load_files(const char* const* paths, uint32_t path_count,
                                                     const LockhitLoadOptions* options,
                                                     LockhitRuleset** rules);
LOCKHIT_API LockhitResult lockhit_ruleset_parse(const LockhitRulesSource* sources, uint32_t source_count,
                                                const LockhitLoadOptions* options, LockhitRuleset** rules);
/* From the binary form, which lockhit_ruleset_save writes and a world's replays carry. */
LOCKHIT_API LockhitResult lockhit_ruleset_load(const uint8_t* bytes, uint32_t byte_count,
                                               const LockhitLoadOptions* options, LockhitRuleset** rules);
LOCKHIT_API void lockhit_ruleset_destroy(LockhitRuleset* rules);
LOCKHIT_API LockhitResult lockhit_ruleset_save(const LockhitRuleset* rules, uint8_t* bytes, uint32_t capacity,
                                               uint32_t* count);
LOCKHIT_API LockhitResult lockhit_ruleset_hash(const LockhitRuleset* rules, uint64_t* hash);
LOCKHIT_API LockhitResult lockhit_ruleset_ticks_per_second(const LockhitRuleset* rules, uint32_t* ticks);

typedef uint32_t LockhitEntryKind;
enum {
    LOCKHIT_ENTRY_UNIT_TYPE = 0,
    LOCKHIT_ENTRY_SKILL = 1,
    LOCKHIT_ENTRY_STATUS = 2,
    LOCKHIT_ENTRY_CARRIER_TYPE = 3,
    LOCKHIT_ENTRY_DAMAGE_TYPE = 4,
    LOCKHIT_ENTRY_SIGNAL = 5,
    LOCKHIT_ENTRY_FORMULA = 6,
    LOCKHIT_ENTRY_ROUTE = 7
};

/* An unknown name or number is LOCKHIT_INVALID. */
LOCKHIT_API LockhitResult lockhit_ruleset_find(const LockhitRuleset* rules, LockhitEntryKind kind,
                                               const char* name, uint32_t* id);
LOCKHIT_API LockhitResult lockhit_ruleset_name_of(const LockhitRuleset* rules, LockhitEntryKind kind,
                                                  uint32_t id, char* text, uint32_t capacity,
                                                  uint32_t* count);
/* By slot. */
LOCKHIT_API LockhitResult lockhit_ruleset_skills_of(const LockhitRuleset* rules, LockhitUnitTypeId unit_type,
                                                    LockhitSkillId* skills, uint32_t capacity,
                                                    uint32_t* count);
LOCKHIT_API LockhitResult lockhit_ruleset_points_of(const LockhitRuleset* rules, LockhitRouteId route,
                                                    LockhitVec2* points, uint32_t capacity, uint32_t* count);

/* A skill that can be bought. */
typedef struct LockhitShopItem {
    uint32_t size;
    LockhitSkillId skill;
    LockhitAmount price;
} LockhitShopItem;

/* In the order of their names. */
LOCKHIT_API LockhitResult lockhit_ruleset_items(const LockhitRuleset* rules, LockhitShopItem* items,
                                                uint32_t capacity, uint32_t* count);

#define LOCKHIT_MAX_GAME_DATA_BYTES 16777216

/* A new handle to the same rules, hooks and scenarios, with data of the game's own in place of any that they
 * had. The data is part of their hash and binary form, so a client with other data cannot join. */
LOCKHIT_API LockhitResult lockhit_ruleset_with_game_data(const LockhitRuleset* rules, const uint8_t* bytes,
                                                         uint32_t byte_count, LockhitRuleset** copy);
LOCKHIT_API LockhitResult lockhit_ruleset_game_data(const LockhitRuleset* rules, uint8_t* bytes,
                                                    uint32_t capacity, uint32_t* count);

/* The id that lockhit_world_spawn_units gives the unit with this `name`, in every world. */
LOCKHIT_API LockhitResult lockhit_ruleset_find_placed_unit(const LockhitRuleset* rules, const char* scenario,
                                                           const char* name, LockhitUnitId* unit);

/* ---- Maps and paths: lockhit/map/ ----
 * Points are within 16,000 of the origin on each axis, and a body's radius is from 0 to 1,000. */

/* One of the things that a wall can block. */
typedef uint32_t LockhitLayer;
enum { LOCKHIT_LAYER_WALKING = 0, LOCKHIT_LAYER_SHOTS = 1, LOCKHIT_LAYER_SIGHT = 2 };

/* What a wall blocks, as bits to combine. A river blocks walking alone, and brush blocks sight alone. */
typedef uint32_t LockhitBlocks;
enum {
    LOCKHIT_BLOCKS_NOTHING = 0,
    LOCKHIT_BLOCKS_WALKING = 1,
    LOCKHIT_BLOCKS_SHOTS = 2,
    LOCKHIT_BLOCKS_SIGHT = 4,
    LOCKHIT_BLOCKS_ALL = 7
};

/* A circle, a segment or a polygon, in the world's coordinates. Give either `points` or `text`. */
typedef struct LockhitWall {
    uint32_t size;
    /* It must block something. */
    LockhitBlocks blocks;
    /* A circle's radius, or half a segment's thickness. A polygon has none, and nor has text. */
    LockhitFixed radius;
    uint32_t point_count;
    /* A circle's centre, a segment's two ends, or up to 4,096 corners in either winding. */
    const LockhitVec2* points;
    /* Such as "box from=(0 0) to=(4 1) + segment from=(4 0) to=(9 0)", which is two walls. */
    const char* text;
} LockhitWall;

/* Corners in either winding. */
typedef struct LockhitPolygon {
    const LockhitVec2* points;
    uintptr_t point_count;
} LockhitPolygon;

/* What a map is made of. Each part is optional, and they may overlap. */
typedef struct LockhitMapDef {
    uint32_t size;
    uint32_t wall_count;
    uint32_t ground_count;
    uint32_t cell_count;
    /* The number of cells in a row. */
    uint32_t grid_width;
    /* By default 1. */
    LockhitFixed cell_size;
    /* The corner of the first cell that has the lowest x and y. */
    LockhitVec2 grid_origin;
    /* If there is a grid or ground, all that lies off both is a wall that blocks these. By default, all. */
    LockhitBool has_off_ground;
    LockhitBlocks off_ground;
    const LockhitWall* walls;
    /* Such as the triangles of a navigation mesh. They are taken exactly, and are not welded. */
    const LockhitPolygon* ground;
    /* The LockhitBlocks of each cell, row after row. Columns run along +x, and rows along +y. */
    const uint8_t* cells;
} LockhitMapDef;

/* Where a moving disc or a ray is stopped. */
typedef struct LockhitWallContact {
    uint32_t size;
    uint32_t reserved;
    /* The fraction of the way that it got, from 0 to 1. */
    LockhitWide time;
    /* Where its centre is then. A query that starts there can go along the wall, or away from it. */
    LockhitVec2 position;
    /* Out of the wall: a unit vector in 2^-30ths, as in a pose. */
    int32_t normal_x;
    int32_t normal_y;
} LockhitWallContact;

/* It never changes, so threads may share it. */
typedef struct LockhitMap LockhitMap;

LOCKHIT_API LockhitResult lockhit_map_create(const LockhitMapDef* def, LockhitMap** map);
/* From a .map or .obj file, or rules files with a map. These two need a build with LOCKHIT_RULES, and no
 * hooks. */
LOCKHIT_API LockhitResult lockhit_map_load_files(const char* const* paths, uint32_t path_count,
                                                 const LockhitLoadOptions* options, LockhitMap** map);
LOCKHIT_API LockhitResult lockhit_map_parse(const LockhitRulesSource* sources, uint32_t source_count,
                                            const LockhitLoadOptions* options, LockhitMap** map);
/* A new handle to the rules' map, which has no walls if they have none. */
LOCKHIT_API LockhitResult lockhit_ruleset_map(const LockhitRuleset* rules, LockhitMap** map);
LOCKHIT_API void lockhit_map_destroy(LockhitMap* map);

/* The first wall that stops a moving disc, which is a ray if its radius is 0. If there is none, the contact's
 * `time` is -1 and the rest is zero. */
LOCKHIT_API LockhitResult lockhit_map_sweep(const LockhitMap* map, const LockhitMovingBody* disc,
                                            LockhitLayer layer, LockhitWallContact* contact);
LOCKHIT_API LockhitResult lockhit_map_line_of_sight(const LockhitMap* map, const LockhitVec2* from,
                                                    const LockhitVec2* to, LockhitBool* is_clear);
/* Where a walking disc ends if it slides along each wall that it meets. */
LOCKHIT_API LockhitResult lockhit_map_slide(const LockhitMap* map, const LockhitMovingBody* disc,
                                            LockhitVec2* position);
/* Whether the body is in no wall. It may touch one. */
LOCKHIT_API LockhitResult lockhit_map_is_free(const LockhitMap* map, const LockhitBody* body,
                                              LockhitLayer layer, LockhitBool* is_free);
/* For drawing: the polygons, cells and ground of a layer, joined into loops that have their wall on the
 * right. Circles and segments are not among them. */
LOCKHIT_API LockhitResult lockhit_map_outline(const LockhitMap* map, LockhitLayer layer,
                                              LockhitOutlinePoint* points, uint32_t capacity,
                                              uint32_t* count);
/* The walls that it was made from, with text turned into points. Those are valid as long as the handle. */
LOCKHIT_API LockhitResult lockhit_map_walls(const LockhitMap* map, LockhitWall* walls, uint32_t capacity,
                                            uint32_t* count);

/* How long a path is, and whether it gets there. */
typedef struct LockhitPathSummary {
    uint32_t size;
    /* If not, it leads to the nearest place that can be reached. */
    LockhitBool reached;
    LockhitAmount length;
} LockhitPathSummary;

/* For bodies of one radius on one map. One thread at a time may use it. */
typedef struct LockhitPathfinder LockhitPathfinder;

/* This prepares the map for the radius, so keep the result. */
LOCKHIT_API LockhitResult lockhit_pathfinder_create(const LockhitMap* map, LockhitFixed radius,
                                                    LockhitPathfinder** pathfinder);
/* For another thread. It shares the prepared map, and starts with the same obstacles. */
LOCKHIT_API LockhitResult lockhit_pathfinder_copy(const LockhitPathfinder* pathfinder,
                                                  LockhitPathfinder** copy);
LOCKHIT_API void lockhit_pathfinder_destroy(LockhitPathfinder* pathfinder);
/* Replaces the walls that come and go, such as towers and doors. */
LOCKHIT_API LockhitResult lockhit_pathfinder_set_obstacles(LockhitPathfinder* pathfinder,
                                                           const LockhitWall* obstacles,
                                                           uint32_t obstacle_count);
/* Lists the points from the start to the end, both included. The summary is written also when they do not
 * fit. */
LOCKHIT_API LockhitResult lockhit_pathfinder_find_path(LockhitPathfinder* pathfinder, const LockhitVec2* from,
                                                       const LockhitVec2* to, LockhitPathSummary* summary,
                                                       LockhitVec2* points, uint32_t capacity,
                                                       uint32_t* count);
/* The nearest place where the body is in no wall or obstacle. If it fits nowhere, `place` is the point
 * itself. */
LOCKHIT_API LockhitResult lockhit_pathfinder_nearest_free(LockhitPathfinder* pathfinder,
                                                          const LockhitVec2* point, LockhitBool* found,
                                                          LockhitVec2* place);
/* The memory that its copies share. */
LOCKHIT_API LockhitResult lockhit_pathfinder_prepared_bytes(const LockhitPathfinder* pathfinder,
                                                            uint64_t* bytes);

/* ---- Orders and events: lockhit/combat/order.hpp, lockhit/combat/event.hpp ---- */

/* docs/orders.md says what each does. Those after a cast need `combat_version` 2. */
typedef uint32_t LockhitOrderKind;
enum {
    LOCKHIT_ORDER_STOP = 0,
    LOCKHIT_ORDER_MOVE = 1,
    LOCKHIT_ORDER_CAST = 2,
    LOCKHIT_ORDER_ATTACK = 3,
    LOCKHIT_ORDER_ATTACK_MOVE = 4,
    LOCKHIT_ORDER_HOLD = 5,
    LOCKHIT_ORDER_FOLLOW = 6,
    LOCKHIT_ORDER_CAST_IN_RANGE = 7,
    LOCKHIT_ORDER_LEARN = 8,
    LOCKHIT_ORDER_BUY = 9,
    LOCKHIT_ORDER_SELL = 10
};

/* The most orders that a unit has at once, with the one that it is carrying out. */
#define LOCKHIT_MAX_QUEUED_ORDERS 32
/* The most units that one command orders. */
#define LOCKHIT_MAX_SELECTION 500

/* What a player tells one unit to do. */
typedef struct LockhitOrder {
    uint32_t size;
    LockhitOrderKind kind;
    LockhitUnitId unit;
    LockhitUnitId target;
    /* Where to move to or to aim, when there is no target. It is in the world. */
    LockhitVec2 point;
    /* Which of the unit's skills to cast, learn or sell, from 0 to 255. */
    uint32_t slot;
    uint32_t reserved;
    /* The item to buy. */
    LockhitSkillId item;
    /* Whether it waits until the unit has carried out its other orders. */
    LockhitBool queued;
} LockhitOrder;

/* `number` counts the seat's commands. It goes into the keys of their events. */
LOCKHIT_API LockhitResult lockhit_commands_add_order(LockhitCommands* commands, LockhitSeat seat,
                                                     uint32_t number, const LockhitOrder* order);
/* One command that gives the order to each of the units, in place of its own `unit`. There are from 1 to
 * LOCKHIT_MAX_SELECTION different ones. */
LOCKHIT_API LockhitResult lockhit_commands_add_selection_order(LockhitCommands* commands, LockhitSeat seat,
                                                               uint32_t number, const LockhitOrder* order,
                                                               const LockhitUnitId* units,
                                                               uint32_t unit_count);

/* Why an order was dropped. */
typedef uint32_t LockhitRefusal;
enum {
    LOCKHIT_REFUSAL_NONE = 0,
    LOCKHIT_REFUSAL_MALFORMED = 1,
    LOCKHIT_REFUSAL_STALE_UNIT = 2,
    LOCKHIT_REFUSAL_NOT_YOURS = 3,
    LOCKHIT_REFUSAL_DEAD_UNIT = 4,
    LOCKHIT_REFUSAL_NO_SUCH_SKILL = 5,
    LOCKHIT_REFUSAL_BLOCKED = 6,
    LOCKHIT_REFUSAL_BUSY = 7,
    LOCKHIT_REFUSAL_COOLING_DOWN = 8,
    LOCKHIT_REFUSAL_CANNOT_PAY = 9,
    LOCKHIT_REFUSAL_BAD_TARGET = 10,
    LOCKHIT_REFUSAL_OUT_OF_RANGE = 11,
    LOCKHIT_REFUSAL_WORLD_FULL = 12,
    LOCKHIT_REFUSAL_FORMULA_FAILED = 13,
    LOCKHIT_REFUSAL_BETWEEN_TICKS = 14,
    LOCKHIT_REFUSAL_UNSEEN = 15,
    LOCKHIT_REFUSAL_UNREACHABLE = 16,
    LOCKHIT_REFUSAL_QUEUE_FULL = 17,
    LOCKHIT_REFUSAL_CANNOT_LEARN = 18,
    LOCKHIT_REFUSAL_ITEMS_FULL = 19,
    LOCKHIT_REFUSAL_VETOED = 20 /* By `review_order`. The event's amount is the game's reason. */
};

/* lockhit/combat/event.hpp says what each kind's fields hold. */
typedef uint32_t LockhitEventKind;
enum {
    LOCKHIT_EVENT_SEAT_JOINED = 0,
    LOCKHIT_EVENT_SEAT_LEFT = 1,
    LOCKHIT_EVENT_COMMAND_DROPPED = 2, /* Its detail is the refusal. */
    LOCKHIT_EVENT_CAST_STARTED = 3,
    LOCKHIT_EVENT_CAST_RELEASED = 4,
    LOCKHIT_EVENT_CAST_INTERRUPTED = 5,
    LOCKHIT_EVENT_HIT = 6,
    LOCKHIT_EVENT_DAMAGE = 7,   /* Its detail is the damage type. */
    LOCKHIT_EVENT_ABSORBED = 8, /* Its detail is the status, here and in the three status events. */
    LOCKHIT_EVENT_HEAL = 9,
    LOCKHIT_EVENT_STATUS_ADDED = 10,
    LOCKHIT_EVENT_STATUS_REMOVED = 11,
    LOCKHIT_EVENT_STATUS_RESISTED = 12,
    LOCKHIT_EVENT_CARRIER_STARTED = 13,
    LOCKHIT_EVENT_CARRIER_ENDED = 14,
    LOCKHIT_EVENT_DISPLACED = 15,
    LOCKHIT_EVENT_DEATH = 16,
    LOCKHIT_EVENT_SPAWN = 17,
    LOCKHIT_EVENT_SIGNAL = 18,         /* Its detail is the signal. */
    LOCKHIT_EVENT_LIMIT_REACHED = 19,  /* Its detail is the limit. */
    LOCKHIT_EVENT_FORMULA_FAILED = 20, /* Its detail is the formula. */
    LOCKHIT_EVENT_WALK_BLOCKED = 21,   /* Its detail is the blockage. */
    LOCKHIT_EVENT_WALL_HIT = 22,       /* Its heading is out of the wall. */
    LOCKHIT_EVENT_EVADED = 23,         /* Its detail is the status that made a hit miss. */
    LOCKHIT_EVENT_LEVEL_CHANGED = 24,  /* Its amount is the unit's level. */
    LOCKHIT_EVENT_SKILL_CHANGED = 25,  /* Its detail is the slot, and its amount is the skill's level. */
    LOCKHIT_EVENT_MATCH_ENDED = 26
};

/* What ended a walk short of its goal. */
typedef uint32_t LockhitBlockage;
enum {
    LOCKHIT_BLOCKAGE_GAME = 0, /* The game's `clip`. */
    LOCKHIT_BLOCKAGE_WALL = 1, /* There is no way there. The unit went as near as it could. */
    LOCKHIT_BLOCKAGE_CROWD = 2 /* It found no way past solid units. */
};

/* A pool that can fill, or a bound on how far rules can set themselves off. */
typedef uint32_t LockhitLimit;
enum {
    LOCKHIT_LIMIT_UNITS = 0,
    LOCKHIT_LIMIT_CASTS = 1,
    LOCKHIT_LIMIT_CARRIERS = 2,
    LOCKHIT_LIMIT_STATUSES = 3,
    LOCKHIT_LIMIT_DELAYED_ACTIONS = 4,
    LOCKHIT_LIMIT_DISPLACEMENTS = 5,
    LOCKHIT_LIMIT_MEMORIES = 6,
    LOCKHIT_LIMIT_HITS = 7,
    LOCKHIT_LIMIT_EVENTS = 8,
    LOCKHIT_LIMIT_TRIGGER_DEPTH = 9,
    LOCKHIT_LIMIT_RUNAWAY = 10,
    LOCKHIT_LIMIT_HOPS = 11
};

/* Something that happened in a tick, for presentation. */
typedef struct LockhitEvent {
    uint32_t size;
    LockhitEventKind kind;
    LockhitEventKey key;
    LockhitUnitId source;
    LockhitUnitId target;
    LockhitAmount amount;
    LockhitVec2 point;
    LockhitAngle heading;
    uint32_t detail;
    LockhitSkillId skill;
    LockhitCarrierTypeId carrier;
    /* The id in that carrier's view, or 0. */
    uint64_t carrier_id;
    /* Of the source if that is a summon. With no source, of the target. */
    LockhitUnitId owner;
} LockhitEvent;

/* ---- The world: lockhit/combat/world.hpp ---- */

/* Optional where it is taken. A capacity of zero is the most that there can be. */
typedef struct LockhitWorldDef {
    uint32_t size;
    uint32_t behaviour_version;
    uint64_t seed;
    /* Up to 2^20, and the others up to 2^24. */
    uint32_t max_units;
    uint32_t max_casts;
    uint32_t max_carriers;
    uint32_t max_statuses;
    uint32_t max_delayed_actions;
    uint32_t max_displacements;
    uint32_t max_memories;
    uint32_t max_hits_per_tick;
    uint32_t max_events_per_tick;
    uint32_t reserved;
    /* A game with callbacks gives its own name, which its replays then ask for. */
    const char* name;
    const struct LockhitWorldCallbacks* callbacks;
} LockhitWorldDef;

typedef uint32_t LockhitMoveKind;
enum { LOCKHIT_MOVE_WALK = 0, LOCKHIT_MOVE_DISPLACEMENT = 1, LOCKHIT_MOVE_TELEPORT = 2 };

typedef uint32_t LockhitRelation;
enum { LOCKHIT_RELATION_ALLY = 0, LOCKHIT_RELATION_ENEMY = 1, LOCKHIT_RELATION_NEUTRAL = 2 };

/* What a game keeps for itself. Each is optional, runs inside the tick, and must be deterministic. */
typedef struct LockhitWorldCallbacks {
    uintptr_t size;
    void* user;
    void (*release)(void* user);
    void (*walk)(void* user, LockhitWalker* walker);
    LockhitResult (*after_restore)(void* user);
    /* Takes a command whose first byte is 128 or more. Returning 0 drops it as malformed. */
    LockhitBool (*on_command)(void* user, LockhitWorld* world, const LockhitCommand* command);
    /* The game's own movement, through lockhit_world_place. */
    void (*move_units)(void* user, LockhitWorld* world);
    /* May change where a move ends, as at a wall. */
    void (*clip)(void* user, const LockhitWorld* world, LockhitUnitId unit, const LockhitVec2* from,
                 LockhitVec2* to, LockhitMoveKind move_kind);
    LockhitBool (*can_see)(void* user, const LockhitWorld* world, const LockhitVec2* from,
                           LockhitUnitId target);
    LockhitRelation (*relation)(void* user, const LockhitWorld* world, uint32_t caster_team,
                                uint32_t other_team);
    void (*end_tick)(void* user, LockhitWorld* world);
    /* Sees each built-in order that a seat gives a unit, and may rewrite it. Any answer but 0 drops it as
     * vetoed, with that number as the reason. A rewrite with a value out of range is dropped as malformed. */
    uint32_t (*review_order)(void* user, const LockhitWorld* world, LockhitSeat seat, LockhitOrder* order);
} LockhitWorldCallbacks;

typedef struct LockhitUnitDef {
    uint32_t size;
    LockhitUnitTypeId type;
    /* The game's own id for it. */
    uint64_t game_id;
    /* From 0 to 255. */
    uint32_t team;
    /* Who may give it orders. By default, nobody. */
    LockhitBool has_seat;
    LockhitSeat seat;
    /* Where it starts and respawns. */
    LockhitVec2 position;
    LockhitAngle heading;
    /* Of the unit and, to begin with, each of its skills. From 1 to 255, and by default 1. */
    uint32_t level;
    /* How long its skills take to become ready. */
    uint32_t ready_in_ticks;
    LockhitBool has_patrol;
    /* With no other order, it walks to and fro between here and its start. */
    LockhitVec2 patrol;
    uint32_t reserved;
    /* With no other order, it marches along this route from the nearer end. It cannot patrol too. */
    LockhitRouteId route;
    uint32_t reserved_word;
} LockhitUnitDef;

/* A wind-up or a channel that is under way. Its times are ticks. */
typedef struct LockhitCastView {
    LockhitSkillId skill;
    uint32_t slot;
    uint32_t started_at;
    /* The wind-up ends and any channel begins. */
    uint32_t released_at;
    uint32_t ends_at;
} LockhitCastView;

typedef struct LockhitUnitView {
    uint32_t size;
    LockhitUnitTypeId type;
    LockhitUnitId id;
    uint64_t game_id;
    LockhitAmount health;
    LockhitAmount max_health;
    LockhitAmount resource;
    /* What its shields can still absorb. */
    LockhitAmount shield;
    LockhitBody body;
    LockhitAngle heading;
    /* Where it is walking to. */
    LockhitVec2 goal;
    LockhitBool has_goal;
    uint32_t team;
    LockhitSeat seat;
    /* False while it waits to respawn. */
    LockhitBool alive;
    /* Winding up or channelling. */
    LockhitBool casting;
    LockhitBool free_to_walk;
    /* Of a summon. */
    LockhitUnitId owner;
    uint32_t level;
    /* How many more times it may learn a skill. */
    uint32_t skill_points;
    /* The fields of the order that it is carrying out, if it has one. In an attack-move or a hold, the target
     * is the unit that it is fighting. */
    LockhitBool has_order;
    LockhitOrderKind order_kind;
    LockhitUnitId order_target;
    LockhitVec2 order_point;
    uint32_t order_slot;
    /* All zeros unless it is `casting`. */
    LockhitCastView cast;
    /* A tick for one that is dead and will be back, or else LOCKHIT_NONE. */
    uint32_t respawns_at;
    LockhitRouteId route;
    /* Where its move in the last tick began, if the world keeps previous poses, and otherwise where it is. */
    LockhitVec2 previous_position;
    LockhitAngle previous_heading;
    uint32_t reserved;
} LockhitUnitView;

/* What a skill is aimed at. */
typedef uint32_t LockhitAim;
enum { LOCKHIT_AIM_NONE = 0, LOCKHIT_AIM_UNIT = 1, LOCKHIT_AIM_POINT = 2, LOCKHIT_AIM_DIRECTION = 3 };

typedef struct LockhitSkillView {
    uint32_t size;
    LockhitSkillId id;
    LockhitAmount range;
    uint32_t level;
    LockhitAim aim;
    LockhitBool passive;
    LockhitBool autocast;
    /* How many casts are ready. */
    uint32_t charges;
    /* The tick by which all are. */
    uint32_t recharged_at;
} LockhitSkillView;

typedef struct LockhitStatusView {
    uint32_t size;
    LockhitStatusId id;
    LockhitUnitId source;
    LockhitAmount shield;
    uint32_t stacks;
    /* A tick, or LOCKHIT_NONE. */
    uint32_t ends_at;
} LockhitStatusView;

/* A projectile, zone, aura or trap. */
typedef struct LockhitCarrierView {
    uint32_t size;
    LockhitCarrierTypeId type;
    /* Never 0. Its events have this as their carrier's id. */
    uint64_t id;
    LockhitUnitId caster;
    LockhitPose pose;
    /* As for a unit. */
    LockhitVec2 previous_position;
    LockhitAngle previous_heading;
    /* That of `pose`. */
    LockhitAngle heading;
} LockhitCarrierView;

/* Step, hash and destroy it as any simulation. */
LOCKHIT_API LockhitResult lockhit_world_create(const LockhitRuleset* rules, const LockhitWorldDef* def,
                                               LockhitWorld** world);

/* The `user` of its callbacks, by which a hook reaches the game's own state. */
LOCKHIT_API LockhitResult lockhit_world_user(const LockhitWorld* world, void** user);

/* Has each tick from now on keep the previous poses that the views give. It changes no result, so it is
 * allowed while a client has the world. Draw with lockhit_position_at and lockhit_heading_at. */
LOCKHIT_API LockhitResult lockhit_world_keep_previous_poses(LockhitWorld* world, LockhitBool wanted);

/* What happened in the last tick, in order. */
LOCKHIT_API LockhitResult lockhit_world_events(const LockhitWorld* world, LockhitEvent* events,
                                               uint32_t capacity, uint32_t* count);
/* One of those, by its place in that list. */
LOCKHIT_API LockhitResult lockhit_world_event(const LockhitWorld* world, uint32_t index, LockhitEvent* event);
/* Every unit, dead or alive, by index. */
LOCKHIT_API LockhitResult lockhit_world_units(const LockhitWorld* world, LockhitUnitId* units,
                                              uint32_t capacity, uint32_t* count);
LOCKHIT_API LockhitResult lockhit_world_exists(const LockhitWorld* world, LockhitUnitId unit,
                                               LockhitBool* exists);
LOCKHIT_API LockhitResult lockhit_world_unit(const LockhitWorld* world, LockhitUnitId unit,
                                             LockhitUnitView* view);
LOCKHIT_API LockhitResult lockhit_world_skill(const LockhitWorld* world, LockhitUnitId unit, uint32_t slot,
                                              LockhitSkillView* view);
LOCKHIT_API LockhitResult lockhit_world_stat(const LockhitWorld* world, LockhitUnitId unit, const char* name,
                                             LockhitAmount* value);
LOCKHIT_API LockhitResult lockhit_world_has_tag(const LockhitWorld* world, LockhitUnitId unit,
                                                const char* tag, LockhitBool* has);
LOCKHIT_API LockhitResult lockhit_world_statuses(const LockhitWorld* world, LockhitUnitId unit,
                                                 LockhitStatusView* statuses, uint32_t capacity,
                                                 uint32_t* count);
LOCKHIT_API LockhitResult lockhit_world_carriers(const LockhitWorld* world, LockhitCarrierView* carriers,
                                                 uint32_t capacity, uint32_t* count);
/* The outlines of all their areas. */
LOCKHIT_API LockhitResult lockhit_world_carrier_outlines(const LockhitWorld* world,
                                                         LockhitOutlinePoint* points, uint32_t capacity,
                                                         uint32_t* count);
/* The order that the unit is carrying out, and then those that are queued. */
LOCKHIT_API LockhitResult lockhit_world_orders(const LockhitWorld* world, LockhitUnitId unit,
                                               LockhitOrder* orders, uint32_t capacity, uint32_t* count);
/* The points that it has yet to walk through, up to its goal. */
LOCKHIT_API LockhitResult lockhit_world_path(const LockhitWorld* world, LockhitUnitId unit,
                                             LockhitVec2* points, uint32_t capacity, uint32_t* count);

/* How a match ended. */
typedef struct LockhitMatchEnd {
    uint32_t size;
    uint32_t tick;
    LockhitBool has_winner;
    /* A team. A draw has none. */
    uint32_t winner;
} LockhitMatchEnd;

/* The ending is all zeros until the match has ended. The world can still be stepped after that. */
LOCKHIT_API LockhitResult lockhit_world_match_end(const LockhitWorld* world, LockhitBool* has_ended,
                                                  LockhitMatchEnd* end);

/* Square cells, row after row. Columns run along +x, and rows along +y. */
typedef struct LockhitVisionGrid {
    uint32_t size;
    /* By default 1. */
    LockhitFixed cell_size;
    /* The corner of the first cell that has the lowest x and y. */
    LockhitVec2 origin;
    /* The number of cells in a row, up to 65,535. */
    uint32_t width;
    /* The number of rows, up to 65,535. */
    uint32_t height;
} LockhitVisionGrid;

/* The living units that the shape hits, by index. Any callback that is given the world may call this and the
 * four after it. From `clip`, units are where they stood as the tick began. */
LOCKHIT_API LockhitResult lockhit_world_find_units(const LockhitWorld* world, const LockhitShape* shape,
                                                   const LockhitPose* pose, LockhitUnitId* units,
                                                   uint32_t capacity, uint32_t* count);
/* Up to `most` living units whose bodies are within `range`, by distance and then by index. */
LOCKHIT_API LockhitResult lockhit_world_find_nearest(const LockhitWorld* world, const LockhitVec2* from,
                                                     LockhitAmount range, uint32_t most, LockhitUnitId* units,
                                                     uint32_t capacity, uint32_t* count);
/* Whether the team may aim at the unit, as far as vision goes. */
LOCKHIT_API LockhitResult lockhit_world_sees_unit(const LockhitWorld* world, uint32_t team,
                                                  LockhitUnitId unit, LockhitBool* sees);
/* Whether the team would see a unit there that has no stealth. */
LOCKHIT_API LockhitResult lockhit_world_sees_point(const LockhitWorld* world, uint32_t team,
                                                   const LockhitVec2* point, LockhitBool* sees);
/* To draw fog of war: 1 for each cell whose centre the team sees, and 0 for each other. */
LOCKHIT_API LockhitResult lockhit_world_fill_vision(const LockhitWorld* world, uint32_t team,
                                                    const LockhitVisionGrid* grid, uint8_t* cells,
                                                    uint32_t capacity, uint32_t* count);

/* Why the order would be dropped in the next tick, whom a cast would hit, and its outline. */
LOCKHIT_API LockhitResult lockhit_world_check(const LockhitWorld* world, const LockhitOrder* order,
                                              LockhitRefusal* refusal);
LOCKHIT_API LockhitResult lockhit_world_preview_hits(const LockhitWorld* world, const LockhitOrder* order,
                                                     LockhitUnitId* units, uint32_t capacity,
                                                     uint32_t* count);
LOCKHIT_API LockhitResult lockhit_world_preview_outline(const LockhitWorld* world, const LockhitOrder* order,
                                                        LockhitOutlinePoint* points, uint32_t capacity,
                                                        uint32_t* count);

/* These change the state. Call them while setting up, or from a callback whose world is not const. A call
 * between ticks is in no replay, so it is refused while a recorder, a server or a client has the world. */
LOCKHIT_API LockhitResult lockhit_world_spawn(LockhitWorld* world, const LockhitUnitDef* def,
                                              LockhitUnitId* unit);
/* Spawns the units of a scenario, into a new world that has none yet. Rules have their scenarios when they
 * are read from rules files, but not from the binary form. After LOCKHIT_FULL, the units that fitted stay. */
LOCKHIT_API LockhitResult lockhit_world_spawn_units(LockhitWorld* world, const char* scenario);
LOCKHIT_API LockhitResult lockhit_world_set_skill_level(LockhitWorld* world, LockhitUnitId unit,
                                                        uint32_t slot, uint32_t level);
/* From 1 to 255. */
LOCKHIT_API LockhitResult lockhit_world_set_level(LockhitWorld* world, LockhitUnitId unit, uint32_t level);
/* The unit drops its orders. */
LOCKHIT_API LockhitResult lockhit_world_set_team(LockhitWorld* world, LockhitUnitId unit, uint32_t team);
/* It may be LOCKHIT_NO_SEAT. */
LOCKHIT_API LockhitResult lockhit_world_set_seat(LockhitWorld* world, LockhitUnitId unit, LockhitSeat seat);
LOCKHIT_API LockhitResult lockhit_world_set_heading(LockhitWorld* world, LockhitUnitId unit,
                                                    LockhitAngle heading);
/* Takes the place of what the unit's type gives at any level. With no value, the type's counts again. */
LOCKHIT_API LockhitResult lockhit_world_set_base_stat(LockhitWorld* world, LockhitUnitId unit,
                                                      const char* name, LockhitBool has_value,
                                                      LockhitAmount value);
LOCKHIT_API LockhitResult lockhit_world_set_variable(LockhitWorld* world, LockhitUnitId unit,
                                                     const char* name, LockhitAmount value);
LOCKHIT_API LockhitResult lockhit_world_set_respawn_point(LockhitWorld* world, LockhitUnitId unit,
                                                          const LockhitVec2* point);
/* Gives the unit a skill in its first free slot, at a level from 1 to 255. */
LOCKHIT_API LockhitResult lockhit_world_grant_skill(LockhitWorld* world, LockhitUnitId unit,
                                                    LockhitSkillId skill, uint32_t level, uint32_t* slot);
/* Empties the slot of a skill that was granted or bought. One of the unit's own goes to level 0. */
LOCKHIT_API LockhitResult lockhit_world_remove_skill(LockhitWorld* world, LockhitUnitId unit, uint32_t slot);
/* The unit dies at once and for good, and nobody takes the kill. Its id is stale within a tick. */
LOCKHIT_API LockhitResult lockhit_world_remove(LockhitWorld* world, LockhitUnitId unit);
/* Cuts off the carrier whose view has this id, so its `on_end` does not run. */
LOCKHIT_API LockhitResult lockhit_world_remove_carrier(LockhitWorld* world, uint64_t id);
/* `winner` is a team, or LOCKHIT_NONE for a draw. A match that ended in an earlier tick stays as it ended. */
LOCKHIT_API LockhitResult lockhit_world_end_match(LockhitWorld* world, uint32_t winner);
/* Runs one of the rules' named actions: the game's way to deal damage or give a status. The call needs a
 * caster. It may have a skill to count as, and under `combat_version` 1 it must. */
LOCKHIT_API LockhitResult lockhit_world_run(LockhitWorld* world, const char* action,
                                            const LockhitHookCall* call);
/* Gives an order as the game itself, for its AI. */
LOCKHIT_API LockhitResult lockhit_world_give(LockhitWorld* world, const LockhitOrder* order,
                                             LockhitRefusal* refusal);
/* Only from `move_units`. The position is clamped to the world. */
LOCKHIT_API LockhitResult lockhit_world_place(LockhitWorld* world, LockhitUnitId unit,
                                              const LockhitVec2* position, LockhitMoveKind move_kind);
/* Draws from the world's own generator. Both ends are included. */
LOCKHIT_API LockhitResult lockhit_world_random(LockhitWorld* world, int64_t low, int64_t high,
                                               int64_t* value);

/* ---- Transports: lockhit/lockstep/transport.hpp, lockhit/enet/enet_transport.hpp ----
 * Times are in microseconds, from 0 to 2^56. */

#define LOCKHIT_MAX_PACKET_BYTES 1200

/* A client's transport calls its server peer 0. No call may block. `flush` and `drop` are optional. */
typedef struct LockhitTransportCallbacks {
    uintptr_t size;
    void* user;
    void (*release)(void* user);
    void (*send)(void* user, uint64_t to, const uint8_t* bytes, uint32_t byte_count, LockhitBool reliable);
    /* Copies the next packet to `bytes`, which has room for LOCKHIT_MAX_PACKET_BYTES, and returns its length.
     * It returns 0 when none has arrived, and only the length of one that is too long. */
    uint32_t (*receive)(void* user, uint64_t* from, uint8_t* bytes);
    void (*flush)(void* user);
    void (*drop)(void* user, uint64_t peer);
} LockhitTransportCallbacks;

/* Carries packets for one server or client. */
typedef struct LockhitTransport LockhitTransport;

LOCKHIT_API LockhitResult lockhit_transport_create(const LockhitTransportCallbacks* callbacks,
                                                   LockhitTransport** transport);
LOCKHIT_API void lockhit_transport_destroy(LockhitTransport* transport);
/* For a player who hosts: ends for the server and for that player's client, beside the `remote` clients. */
LOCKHIT_API LockhitResult lockhit_transport_host(LockhitTransport* remote, LockhitTransport** server,
                                                 LockhitTransport** client);

/* Encrypted UDP, in a build with LOCKHIT_ENET. The address "0.0.0.0" is every interface, and port 0 is a free
 * one. `max_peers` is up to 4,095, or 0 for 512. */
LOCKHIT_API LockhitResult lockhit_enet_listen(const char* address, uint32_t port, uint32_t max_peers,
                                              LockhitTransport** transport);
LOCKHIT_API LockhitResult lockhit_enet_connect(const char* address, uint32_t port,
                                               LockhitTransport** transport);
/* The same with keys. The server keeps its secret key in `key_file`, which is made
 * if it does not exist. The client fails unless its server proves that it has `server_key`. */
LOCKHIT_API LockhitResult lockhit_enet_listen_with_key(const char* address, uint32_t port, uint32_t max_peers,
                                                       const char* key_file, LockhitTransport** transport);
LOCKHIT_API LockhitResult lockhit_enet_connect_with_key(const char* address, uint32_t port,
                                                        const char* server_key, LockhitTransport** transport);
/* The server's public key, as 64 hexadecimal digits. Empty at a client that does not yet know it. */
LOCKHIT_API LockhitResult lockhit_enet_server_key(const LockhitTransport* transport, char* text,
                                                  uint32_t capacity, uint32_t* count);
LOCKHIT_API LockhitResult lockhit_enet_port(const LockhitTransport* transport, uint32_t* port);
/* Sleeps until a packet comes, for at most `time`. */
LOCKHIT_API LockhitResult lockhit_enet_wait(LockhitTransport* transport, int64_t time);
/* Ends every connection, and waits up to `time` for what was sent reliably to arrive. */
LOCKHIT_API LockhitResult lockhit_enet_close(LockhitTransport* transport, int64_t time);

typedef struct LockhitLinkDef {
    uint32_t size;
    uint32_t reserved;
    int64_t latency;
    int64_t jitter;
    /* From 0 to 1,000,000. */
    LockhitRatio loss;
    LockhitRatio duplicates;
} LockhitLinkDef;

/* One server and its clients on a virtual clock, which starts at 0. */
typedef struct LockhitSimulatedNetwork LockhitSimulatedNetwork;

LOCKHIT_API LockhitResult lockhit_network_create(uint64_t seed, LockhitSimulatedNetwork** network,
                                                 LockhitTransport** server);
LOCKHIT_API void lockhit_network_destroy(LockhitSimulatedNetwork* network);
LOCKHIT_API LockhitResult lockhit_network_connect(LockhitSimulatedNetwork* network,
                                                  const LockhitLinkDef* link, LockhitTransport** client);
LOCKHIT_API LockhitResult lockhit_network_advance(LockhitSimulatedNetwork* network, int64_t time,
                                                  int64_t* now);

/* ---- Server and client: lockhit/lockstep/ ---- */

/* What a relay tells in place of the hash of a tick on which its seats never agreed. */
#define LOCKHIT_UNAGREED_HASH 0

/* A hash that is not the agreed one, or a tick on which a relay's seats are evenly split. */
typedef struct LockhitDesync {
    uint32_t size;
    uint32_t tick;
    uint64_t actual;
    /* A tie between a relay's seats has no expected hash. */
    uint64_t expected;
    LockhitBool has_expected;
    LockhitSeat seat;
} LockhitDesync;

typedef uint32_t LockhitResumeReason;
enum { LOCKHIT_RESUME_JOINED = 0, LOCKHIT_RESUME_RECONNECTED = 1, LOCKHIT_RESUME_REPAIRED = 2 };

typedef uint32_t LockhitEventStatus;
enum { LOCKHIT_REPORT_PREDICTED = 0, LOCKHIT_REPORT_CONFIRMED = 1, LOCKHIT_REPORT_WITHDRAWN = 2 };

/* News of one of a client's events. */
typedef struct LockhitEventReport {
    uint32_t size;
    LockhitEventStatus status;
    LockhitEventKey key;
    /* True for a prediction, and for a confirmation that none came before. Play the event then. */
    LockhitBool is_new;
    /* Its place in the list of the simulation that has just made it: the predicted one for a prediction, and
     * else the confirmed one. */
    uint32_t index;
} LockhitEventReport;

/* What an update tells the game. Each is optional, and what it is given lasts for the call. */
typedef struct LockhitMatchListener {
    uintptr_t size;
    void* user;
    void (*release)(void* user);
    void (*before_tick)(void* user);
    void (*on_tick)(void* user, uint32_t tick, const LockhitCommands* commands, uint64_t hash);
    void (*on_resume)(void* user, const LockhitSnapshot* state, LockhitResumeReason reason);
    void (*on_desync)(void* user, const LockhitDesync* desync);
    void (*on_command_fate)(void* user, uint32_t number, LockhitBool accepted);
    void (*on_event)(void* user, const LockhitEventReport* report);
} LockhitMatchListener;

typedef uint32_t LockhitPacing;
enum { LOCKHIT_PACING_FIXED_CLOCK = 0, LOCKHIT_PACING_WAIT_FOR_ALL = 1 };

typedef struct LockhitServerDef {
    uint32_t size;
    LockhitPacing pacing;
    int64_t timeout;
    int64_t max_lag;
    /* By default 16, or LOCKHIT_NONE. */
    uint32_t max_spectators;
    uint32_t commands_per_second;
    uint32_t command_bytes_per_second;
    /* A relay never runs its simulation, and lets the majority of the seats decide. */
    LockhitBool is_relay;
    /* One secret of 1 to 64 bytes for each seat. */
    const char* const* seat_tokens;
    uintptr_t seat_count;
    /* Both are optional. With no token there are no spectators. */
    const char* spectator_token;
    const LockhitMatchListener* listener;
} LockhitServerDef;

typedef uint32_t LockhitServerStatus;
enum {
    LOCKHIT_SERVER_WAITING = 0,
    LOCKHIT_SERVER_PLAYING = 1,
    LOCKHIT_SERVER_ENDING = 2,
    LOCKHIT_SERVER_FINISHED = 3,
    LOCKHIT_SERVER_PAUSED = 4
};

/* What has passed to and from a transport. */
typedef struct LockhitTraffic {
    uint64_t packets_sent;
    uint64_t bytes_sent;
    uint64_t packets_received;
    uint64_t bytes_received;
    /* All that arrived and was thrown away, whatever the reason. */
    uint64_t dropped;
} LockhitTraffic;

typedef struct LockhitServerStats {
    uint32_t size;
    uint32_t spectators;
    LockhitTraffic traffic;
    uint64_t stalls;
    uint64_t late_commands;
    uint64_t snapshots_sent;
    uint64_t bytes_held;
} LockhitServerStats;

typedef struct LockhitServer LockhitServer;

/* The match starts from the state that `simulation` has now. */
LOCKHIT_API LockhitResult lockhit_server_create(const LockhitServerDef* def, LockhitTransport* transport,
                                                LockhitSimulation* simulation, LockhitServer** server);
LOCKHIT_API void lockhit_server_destroy(LockhitServer* server);
/* Call it at least once a tick, with a clock that never runs backwards. Once a simulation's callback has
 * failed an update, of a server or of a client, every later one fails. */
LOCKHIT_API LockhitResult lockhit_server_update(LockhitServer* server, int64_t now);
/* Starts without waiting for the empty seats. */
LOCKHIT_API LockhitResult lockhit_server_start(LockhitServer* server);
LOCKHIT_API LockhitResult lockhit_server_end_at(LockhitServer* server, uint32_t last_tick);
/* Every client stops on the present tick until the server resumes, whatever the seats ask. Keep updating. */
LOCKHIT_API LockhitResult lockhit_server_pause(LockhitServer* server);
/* Ends a pause, whoever began it. With no pause, it declines the seats' requests for one. */
LOCKHIT_API LockhitResult lockhit_server_resume(LockhitServer* server);
/* The seats that ask to pause or, during a pause, to resume. */
LOCKHIT_API LockhitResult lockhit_server_seats_asking(const LockhitServer* server, LockhitSeat* seats,
                                                      uint32_t capacity, uint32_t* count);
/* Revokes the seat's token, or with LOCKHIT_NO_SEAT the spectators'. Both texts are optional. The client
 * fails with `reason`, and the seat stays empty unless it gets a `next_token`. */
LOCKHIT_API LockhitResult lockhit_server_kick(LockhitServer* server, LockhitSeat seat, const char* reason,
                                              const char* next_token);
LOCKHIT_API LockhitResult lockhit_server_status(const LockhitServer* server, LockhitServerStatus* status);
LOCKHIT_API LockhitResult lockhit_server_tick(const LockhitServer* server, uint32_t* tick);
LOCKHIT_API LockhitResult lockhit_server_stats(const LockhitServer* server, LockhitServerStats* stats);
LOCKHIT_API LockhitResult lockhit_server_seat(const LockhitServer* server, LockhitSeat seat,
                                              LockhitBool* taken, int64_t* round_trip);

typedef struct LockhitClientDef {
    uint32_t size;
    /* Zero is seat 0, so say LOCKHIT_NO_SEAT for a spectator. */
    LockhitSeat seat;
    /* This and `max_rollback_ticks` may be LOCKHIT_NONE. */
    int64_t max_buffer;
    int64_t timeout;
    uint32_t max_rollback_ticks;
    uint32_t min_input_delay_ticks;
    uint32_t max_ticks_per_update;
    uint32_t reserved;
    /* All three are optional. A second simulation like the first turns prediction on: draw that one. */
    const char* token;
    LockhitSimulation* predicted;
    const LockhitMatchListener* listener;
    uintptr_t reserved_word;
} LockhitClientDef;

typedef uint32_t LockhitClientStatus;
enum {
    LOCKHIT_CLIENT_JOINING = 0,
    LOCKHIT_CLIENT_PLAYING = 1,
    LOCKHIT_CLIENT_FINISHED = 2,
    LOCKHIT_CLIENT_FAILED = 3
};

typedef struct LockhitClientStats {
    uint32_t size;
    uint32_t input_delay_ticks;
    LockhitTraffic traffic;
    int64_t round_trip;
    uint64_t ticks;
    uint64_t stalls;
    uint64_t rollbacks;
    uint64_t ticks_rolled_back;
    uint64_t reconnects;
    uint64_t repairs;
    uint64_t commands_refused;
} LockhitClientStats;

typedef struct LockhitClient LockhitClient;

LOCKHIT_API LockhitResult lockhit_client_create(const LockhitClientDef* def, LockhitTransport* transport,
                                                LockhitSimulation* simulation, LockhitClient** client);
LOCKHIT_API void lockhit_client_destroy(LockhitClient* client);
/* Call it every frame. Once the client has failed, this gives the reason. */
LOCKHIT_API LockhitResult lockhit_client_update(LockhitClient* client, int64_t now);
/* `number` is optional. It is the one by which `on_command_fate` tells the order's fate. */
LOCKHIT_API LockhitResult lockhit_client_send(LockhitClient* client, const uint8_t* bytes,
                                              uint32_t byte_count, uint32_t* number);
LOCKHIT_API LockhitResult lockhit_client_send_order(LockhitClient* client, const LockhitOrder* order,
                                                    uint32_t* number);
/* As lockhit_commands_add_selection_order. */
LOCKHIT_API LockhitResult lockhit_client_send_selection_order(LockhitClient* client,
                                                              const LockhitOrder* order,
                                                              const LockhitUnitId* units, uint32_t unit_count,
                                                              uint32_t* number);
LOCKHIT_API LockhitResult lockhit_client_leave(LockhitClient* client);
LOCKHIT_API LockhitResult lockhit_client_status(const LockhitClient* client, LockhitClientStatus* status);
/* Whether the match is waiting to start, playing, paused or over, at the tick on show. */
LOCKHIT_API LockhitResult lockhit_client_server_status(const LockhitClient* client,
                                                       LockhitServerStatus* status);
/* How far to draw from the previous poses, at 0, to the present ones, at 1, as of the last update. */
LOCKHIT_API LockhitResult lockhit_client_tick_fraction(const LockhitClient* client, LockhitWide* fraction);
/* Each asks for that, or takes back a request for the other. It happens once every taken seat asks. */
LOCKHIT_API LockhitResult lockhit_client_pause(LockhitClient* client);
LOCKHIT_API LockhitResult lockhit_client_resume(LockhitClient* client);
LOCKHIT_API LockhitResult lockhit_client_seats_asking(const LockhitClient* client, LockhitSeat* seats,
                                                      uint32_t capacity, uint32_t* count);
LOCKHIT_API LockhitResult lockhit_client_stats(const LockhitClient* client, LockhitClientStats* stats);

/* ---- Replays: lockhit/replay/ ---- */

typedef struct LockhitMetadataEntry {
    const char* key;
    const char* value;
} LockhitMetadataEntry;

/* Optional where it is taken. */
typedef struct LockhitRecorderDef {
    uint32_t size;
    /* By default 30 and 60. Each may be LOCKHIT_NONE. */
    uint32_t keyframe_seconds;
    uint32_t evidence_seconds;
    /* By default 64. */
    uint32_t evidence_mebibytes;
    const LockhitMetadataEntry* metadata;
    uintptr_t metadata_count;
    /* Whether to write over an earlier file, in place of setting it aside. */
    LockhitBool replace;
    uint32_t reserved;
} LockhitRecorderDef;

/* One that is destroyed unfinished leaves its replay incomplete. */
typedef struct LockhitRecorder LockhitRecorder;

/* Makes the file, and starts from `simulation` as it is now. An earlier match.lhr becomes match.1.lhr, or the
 * next free number. A file that another recorder is writing is refused. */
LOCKHIT_API LockhitResult lockhit_recorder_create(const char* path, LockhitSimulation* simulation,
                                                  const LockhitRecorderDef* def, LockhitRecorder** recorder);
LOCKHIT_API void lockhit_recorder_destroy(LockhitRecorder* recorder);
/* Call it after each step, with that step's commands, which are optional. */
LOCKHIT_API LockhitResult lockhit_recorder_record(LockhitRecorder* recorder, const LockhitCommands* commands);
/* The same for a relay, from what `on_tick` is told, which may be LOCKHIT_UNAGREED_HASH. */
LOCKHIT_API LockhitResult lockhit_recorder_record_hash(LockhitRecorder* recorder, uint32_t tick,
                                                       const LockhitCommands* commands, uint64_t hash);
/* Call these three from `before_tick`, `on_resume` and `on_desync`. The first is for debugging. */
LOCKHIT_API LockhitResult lockhit_recorder_before_step(LockhitRecorder* recorder);
LOCKHIT_API LockhitResult lockhit_recorder_resume(LockhitRecorder* recorder, const LockhitSnapshot* state,
                                                  LockhitResumeReason reason);
LOCKHIT_API LockhitResult lockhit_recorder_add_evidence(LockhitRecorder* recorder,
                                                        const LockhitDesync* desync);
LOCKHIT_API LockhitResult lockhit_recorder_finish(LockhitRecorder* recorder);

/* Makes the simulation that a replay asks for. Where it is optional, the default makes plain worlds. */
typedef struct LockhitSimulationFactory {
    uintptr_t size;
    void* user;
    /* The library takes over the new simulation's handle, and destroys it. For a name or a version that it
     * does not know, it returns LOCKHIT_UNSUPPORTED through lockhit_fail. */
    LockhitResult (*make)(void* user, const LockhitSimulationInfo* info, LockhitSimulation** simulation);
} LockhitSimulationFactory;

typedef uint32_t LockhitReplayStatus;
enum {
    LOCKHIT_REPLAY_OK = 0,
    LOCKHIT_REPLAY_DESYNC = 1,
    LOCKHIT_REPLAY_INCOMPLETE = 2,
    LOCKHIT_REPLAY_CORRUPT = 3,
    LOCKHIT_REPLAY_UNSUPPORTED = 4,
    LOCKHIT_REPLAY_UNCHECKED = 5 /* No verdict: a read, an allocation or a callback failed. */
};

/* A seat of a relay's tie, and whether it had the hash that re-simulating gives. */
typedef struct LockhitTiedSeat {
    uint32_t tick;
    LockhitSeat seat;
    LockhitBool was_right;
} LockhitTiedSeat;

/* The most that one replay holds. */
#define LOCKHIT_MAX_TIED_SEATS 4096

/* Optional where it is taken, as is each pointer in it. The hashes are pins, which the replay must have:
 * of its rules, its first state and its last. */
typedef struct LockhitVerifyDef {
    uint32_t size;
    uint32_t reserved;
    /* The limit that docs/replays.md describes. By default 2^27. */
    uint64_t max_tick_work;
    const LockhitSimulationFactory* factory;
    const uint64_t* rules_hash;
    const uint64_t* start_hash;
    const uint64_t* final_hash;
    /* Filled with as many of the replay's tied seats as fit, in the order of their ticks. */
    LockhitTiedSeat* tied_seats;
    uintptr_t tied_seat_capacity;
} LockhitVerifyDef;

typedef uint32_t LockhitPinFailure;
enum { LOCKHIT_PIN_RULES = 0, LOCKHIT_PIN_START = 1, LOCKHIT_PIN_FINAL_HASH = 2, LOCKHIT_PIN_UNPROVED = 3 };

typedef struct LockhitVerification {
    uint32_t size;
    LockhitReplayStatus status;
    uint64_t resumes;
    uint64_t final_hash;
    LockhitBool has_final_hash;
    /* A tick, or LOCKHIT_NONE. */
    uint32_t first_bad_tick;
    uint32_t ticks;
    uint32_t hashes_checked;
    uint32_t ticks_skipped;
    uint32_t keyframes_unchecked;
    /* The LockhitPinFailure by which it fails the pins, or LOCKHIT_NONE. */
    uint32_t failed_pin;
    /* Whether LOCKHIT_REPLAY_UNCHECKED is because the file could not be read. */
    LockhitBool unreadable;
    /* How many of `ticks` have no hash, and how many tied seats there are, whether or not they fitted. */
    uint32_t ticks_unagreed;
    uint32_t tied_seat_count;
    /* The last tick before the first resume that the file's own ticks do not prove, or LOCKHIT_NONE. */
    uint32_t gap_after;
    /* The tick of the starting snapshot, which for a late joiner is not 0. */
    uint32_t first_tick;
} LockhitVerification;

/* The result is LOCKHIT_OK whenever there is a status. For any but LOCKHIT_REPLAY_OK, lockhit_last_error
 * then gives its cause. */
LOCKHIT_API LockhitResult lockhit_verify(const char* path, const LockhitVerifyDef* def,
                                         LockhitVerification* verification);
LOCKHIT_API LockhitResult lockhit_verify_bytes(const uint8_t* bytes, uint32_t byte_count,
                                               const LockhitVerifyDef* def,
                                               LockhitVerification* verification);
/* The first desync in one or more replays of a match, as a report to print. It is empty if they show none,
 * also when they are cut short: lockhit_verify tells. */
LOCKHIT_API LockhitResult lockhit_explain_desync(const char* const* paths, uint32_t path_count,
                                                 const LockhitSimulationFactory* factory, char* text,
                                                 uint32_t capacity, uint32_t* count);
/* Writes a world's replay, or two of one match, as the page that docs/viewer.md describes. A tick of
 * LOCKHIT_NONE leaves that end to the library. A desync is shown in the page, and is no failure. A file at
 * `page_path` is replaced, unless it is a replay. */
LOCKHIT_API LockhitResult lockhit_view(const char* const* paths, uint32_t path_count,
                                       const LockhitSimulationFactory* factory, uint32_t first_tick,
                                       uint32_t last_tick, const char* page_path);
/* Each test that hit a unit or came near it, as the report that docs/why.md describes. `unit` is its name or
 * its index, as text. A tick of LOCKHIT_NONE is that end of the replay. If the replay stops early or has a
 * desync, the report ends with a note. */
LOCKHIT_API LockhitResult lockhit_why(const char* path, const LockhitSimulationFactory* factory,
                                      const char* unit, uint32_t first_tick, uint32_t last_tick, char* text,
                                      uint32_t capacity, uint32_t* count);

/* Brings a simulation to any tick of a replay. */
typedef struct LockhitReplayPlayer LockhitReplayPlayer;

/* `simulation` belongs to the player, and is valid while that is. `factory` is optional. */
LOCKHIT_API LockhitResult lockhit_player_open(const char* path, const LockhitSimulationFactory* factory,
                                              LockhitReplayPlayer** player,
                                              const LockhitSimulation** simulation);
LOCKHIT_API void lockhit_player_destroy(LockhitReplayPlayer* player);
LOCKHIT_API LockhitResult lockhit_player_seek(LockhitReplayPlayer* player, uint32_t tick);
/* `stepped` is 0 at the end of a whole replay. */
LOCKHIT_API LockhitResult lockhit_player_step(LockhitReplayPlayer* player, LockhitBool* stepped);
/* The first tick since the last seek whose hash did not match, or LOCKHIT_NONE. */
LOCKHIT_API LockhitResult lockhit_player_first_bad_tick(const LockhitReplayPlayer* player, uint32_t* tick);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#endif
