// What Shadertoy declares, apart from the channels. The renderer supplies these by their names.
uniform vec3 iResolution;
uniform float iTime;
uniform float iGlobalTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iSampleRate;
uniform vec3 iChannelResolution[4];

// Zero, since only sound and video have a time of their own.
uniform float iChannelTime[4];

// Of the extension for Visual Studio Code.
uniform vec4 iMouseButton;
uniform mat4 iViewMatrix = mat4(1.0);
