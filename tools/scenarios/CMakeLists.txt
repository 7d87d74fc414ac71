lockhit_library(scenarios
    src/battle.cpp
    src/bots.cpp
    src/brawl_bot.cpp
    src/lane_bot.cpp
    src/metadata.cpp
    src/setup.cpp)
# Replays are pinned to the rules of arena and battle, so a new recipe does not join this list, and one that
# changes leaves its old form in arena/.
lockhit_embed(lockhit_scenarios built_in_files.inc
    arena.yaml
    battle.yaml
    cookbook/armed-trap.yaml
    cookbook/artillery.yaml
    arena/aura.yaml
    cookbook/boomerang.yaml
    cookbook/bursting-shield.yaml
    cookbook/chain-heal.yaml
    cookbook/chain-lightning.yaml
    cookbook/cleave.yaml
    cookbook/dragging-dash.yaml
    arena/execute.yaml
    cookbook/expanding-ring.yaml
    cookbook/first-hit-shot.yaml
    cookbook/ground-blast.yaml
    cookbook/ground-zone.yaml
    cookbook/homing-bolt.yaml
    arena/hook.yaml
    cookbook/marching-explosions.yaml
    cookbook/orbiting-blades.yaml
    cookbook/ricochet.yaml
    cookbook/shared-damage.yaml
    cookbook/stacking-poison.yaml
    cookbook/sweeping-beam.yaml
    cookbook/sweet-spot-axe.yaml
    cookbook/targeted-stun.yaml
    cookbook/widening-wave.yaml)
lockhit_embed(lockhit_scenarios moba_files.inc moba/*.yaml)
target_link_libraries(lockhit_scenarios PUBLIC lockhit::rules lockhit::replay PRIVATE lockhit_replay_internal lockhit_rules_internal)
