#pragma once

// What is kept of a particle. As in Godot's Compatibility renderer, its transform's last row is not.
struct FacetParticle {
    vec4 AxisX; // The w of these three is the velocity.
    vec4 AxisY;
    vec4 AxisZ;
    vec3 Position;
    uint LastTick; // Zero if it is not active.
    vec4 Color;
    vec4 Custom;
};
