#pragma once

// What all of a scene's draws share. SceneUniforms.h is the same block in C++.

uniform PbrScene {
    mat4 ClipToDirection;
    vec4 Eye;        // A position, or with w = 0 the direction towards an orthographic camera.
    vec4 DepthPlane; // Gives a point's distance in front of the camera.
    vec2 ViewportOrigin;
    vec2 PixelSize;
    vec2 EnvironmentTurn; // Cosine and sine.
    float EnvironmentScale;
    float Exposure;
    vec4 Backdrop; // Linear and premultiplied.

    vec3 ToSun;
    float FocalPixels;
    vec3 SunColor;
    float ShadowTexel;
    mat4 WorldToSun; // Turns x and y, and gives z as the cascades store it.
    vec4 CascadeEnds, CascadeScales, CascadeOffsetsX, CascadeOffsetsY;

    vec3 LastCluster;
    float ClustersPerPixel;
    vec2 SliceMapping; // From a depth to the square of its slice.
    vec2 ShadowFade;   // From a depth to how far the sun's shadows have faded.
    int FirstCluster;
    float PointSize;
} u_Scene;

// Joints, morph weights, lights and clusters. A texture, as not every device lets a vertex stage read storage.
uniform sampler2D u_PbrData;

vec4 PbrFetch(sampler2D table, int place) {
    return texelFetch(table, ivec2(place & 4095, place >> 12), 0);
}

vec3 PbrToEnvironment(vec3 world) {
    vec2 turn = u_Scene.EnvironmentTurn;
    return vec3(turn.x * world.x - turn.y * world.z, world.y, turn.y * world.x + turn.x * world.z);
}

float PbrMax(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

// Zero for zero, where `normalize` is undefined.
vec3 PbrNormalize(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-37));
}
