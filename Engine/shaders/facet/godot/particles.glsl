#pragma once

// Godot's side of a particles shader: its built-in variables, and what happens around start() and process().
// ParticleSystem sets the facet_ uniforms. Particles are born in a ring of slots, so a new one replaces the oldest.

#include <facet/godot/common.glsl>
#include <facet/godot/particle_slot.glsl>

layout(local_size_x = 128) in;

restrict buffer facet_Particles { FacetParticle facet_Slots[]; };

uniform uint facet_Count;
uniform uint facet_FirstSlot;   // Where this run starts: at the oldest particle.
uniform uint facet_Visits;      // How many slots it visits...
uniform uint facet_Births;      // ...and how many of those, from the first, get a new particle.
uniform uint facet_FirstNumber; // Of the first to be born.
uniform float facet_FirstAge;   // Its age at the end of the step; the next is younger by the spacing.
uniform float facet_Spacing;
uniform float facet_Delta;
uniform float facet_Lifetime;
uniform uint facet_Tick; // The clock at the end of the step. Whole numbers do not drift, however long a life is.
uniform float facet_TicksPerSecond;
uniform uint facet_Seed;
uniform mat4 facet_Emission;
uniform vec3 facet_EmitterVelocity;
uniform bool facet_Clears;
uniform bool facet_IsNew; // There is no data to keep yet.

mat4 TRANSFORM = mat4(1.0);
vec3 VELOCITY = vec3(0.0);
vec4 COLOR = vec4(1.0);
vec4 CUSTOM = vec4(0.0);
bool ACTIVE = false;
float MASS = 1.0;
float DELTA = facet_Delta;
float LIFETIME = facet_Lifetime;
uint NUMBER = 0u;
uint RANDOM_SEED = facet_Seed;
mat4 EMISSION_TRANSFORM = facet_Emission;
vec3 EMITTER_VELOCITY = facet_EmitterVelocity;
bool RESTART = false;

// With no sub-emitters, attractors or colliders, these are what Godot gives in a scene that has none.
const bool RESTART_POSITION = true, RESTART_ROT_SCALE = true, RESTART_VELOCITY = true, RESTART_COLOR = true,
           RESTART_CUSTOM = true;
const uint FLAG_EMIT_POSITION = 1u, FLAG_EMIT_ROT_SCALE = 2u, FLAG_EMIT_VELOCITY = 4u, FLAG_EMIT_COLOR = 8u,
           FLAG_EMIT_CUSTOM = 16u;
const bool COLLIDED = false;
const vec3 COLLISION_NORMAL = vec3(0.0), ATTRACTOR_FORCE = vec3(0.0);
const float COLLISION_DEPTH = 0.0, INTERPOLATE_TO_END = 0.0, AMOUNT_RATIO = 1.0;
bool emit_subparticle(mat4 transform, vec3 velocity, vec4 color, vec4 custom, uint flags) { return false; }

// Each takes memory only if the shader mentions it.
#define FACET_USER_DATA(n) \
    restrict buffer facet_UserData##n { vec4 facet_UserSlots##n[]; }; \
    vec4 USERDATA##n = vec4(0.0); \
    void FacetMoveUserData##n(uint slot, bool saves) { \
        if (saves) facet_UserSlots##n[slot] = USERDATA##n; else USERDATA##n = facet_UserSlots##n[slot]; \
    }
#ifdef FACET_GODOT_USES_USERDATA1
FACET_USER_DATA(1)
#else
#define FacetMoveUserData1(slot, saves)
#endif
#ifdef FACET_GODOT_USES_USERDATA2
FACET_USER_DATA(2)
#else
#define FacetMoveUserData2(slot, saves)
#endif
#ifdef FACET_GODOT_USES_USERDATA3
FACET_USER_DATA(3)
#else
#define FacetMoveUserData3(slot, saves)
#endif
#ifdef FACET_GODOT_USES_USERDATA4
FACET_USER_DATA(4)
#else
#define FacetMoveUserData4(slot, saves)
#endif
#ifdef FACET_GODOT_USES_USERDATA5
FACET_USER_DATA(5)
#else
#define FacetMoveUserData5(slot, saves)
#endif
#ifdef FACET_GODOT_USES_USERDATA6
FACET_USER_DATA(6)
#else
#define FacetMoveUserData6(slot, saves)
#endif

void FacetMoveUserData(uint slot, bool saves) {
    FacetMoveUserData1(slot, saves);
    FacetMoveUserData2(slot, saves);
    FacetMoveUserData3(slot, saves);
    FacetMoveUserData4(slot, saves);
    FacetMoveUserData5(slot, saves);
    FacetMoveUserData6(slot, saves);
}

void FacetLoad(uint slot) {
    FacetParticle kept = facet_Slots[slot];
    TRANSFORM = mat4(kept.AxisX.xyz, 0.0, kept.AxisY.xyz, 0.0, kept.AxisZ.xyz, 0.0, kept.Position, 1.0);
    VELOCITY = vec3(kept.AxisX.w, kept.AxisY.w, kept.AxisZ.w);
    COLOR = kept.Color;
    CUSTOM = kept.Custom;
    FacetMoveUserData(slot, false);
}

void FacetSave(uint slot, uint lastTick) {
    facet_Slots[slot] = FacetParticle(vec4(TRANSFORM[0].xyz, VELOCITY.x), vec4(TRANSFORM[1].xyz, VELOCITY.y),
                                      vec4(TRANSFORM[2].xyz, VELOCITY.z), TRANSFORM[3].xyz, lastTick, COLOR, CUSTOM);
    FacetMoveUserData(slot, true);
}

void FacetApplyVelocity(float seconds) {
#ifndef FACET_GODOT_MODE_disable_velocity
    TRANSFORM[3].xyz += seconds * VELOCITY;
#endif
}

#ifdef FACET_GODOT_MODE_keep_data
const bool FacetKeepsData = true;
#else
const bool FacetKeepsData = false;
#endif

#ifdef FACET_GODOT_3

int INDEX = 0;
void vertex();

bool FacetForgetsAtBirth() { return RESTART && !FacetKeepsData; }

void FacetRun(uint slot, bool wasActive) {
    INDEX = int(slot);
    vertex();
    FacetApplyVelocity(DELTA);
}

#else

uint INDEX = 0u;
void start();
void process();

bool FacetForgetsAtBirth() { return false; } // start() finds what the slot's last particle left.

void FacetRun(uint slot, bool wasActive) {
    INDEX = slot;
    FacetApplyVelocity(wasActive ? facet_Delta : 0.0);
    if (RESTART)
        start();
    if (ACTIVE)
        process();
}

#endif

void main() {
    uint visit = gl_GlobalInvocationID.x;
    if (visit >= facet_Visits)
        return;
    uint slot = facet_FirstSlot + visit;
    slot -= slot >= facet_Count ? facet_Count : 0u;
    uint lastTick = facet_Slots[slot].LastTick;
    bool wasActive = lastTick != 0u;
    RESTART = visit < facet_Births;
    if (!wasActive && !RESTART && !facet_Clears)
        return;

    if (!(facet_Clears && (facet_IsNew || !FacetKeepsData)) && !FacetForgetsAtBirth())
        FacetLoad(slot);
    NUMBER = facet_FirstNumber + visit - (RESTART ? 0u : facet_Count);
    if (RESTART) {
        DELTA = max(facet_FirstAge - float(visit) * facet_Spacing, 0.0);
        // Rounded up, so that in a steady stream the next particle always comes first.
        lastTick = facet_Tick + uint(int(ceil((facet_Lifetime - DELTA) * facet_TicksPerSecond))) + 1u;
        lastTick = max(lastTick, 1u);
    }
    ACTIVE = !facet_Clears;
    if (ACTIVE)
        FacetRun(slot, wasActive);
    FacetSave(slot, ACTIVE && int(lastTick - facet_Tick) > 0 ? lastTick : 0u);
}
