// The built-in uniforms of the compatibility profile. LegacyState.cpp says which of them the renderer supplies; the
// others keep OpenGL's defaults unless a material sets them.

const int gl_MaxLights = 8;
const int gl_MaxClipPlanes = 8;
const int gl_MaxTextureUnits = 8;
const int gl_MaxTextureCoords = 8;
const int gl_MaxVaryingFloats = 60;

uniform mat4 gl_ModelViewMatrix, gl_ModelViewMatrixTranspose;
uniform mat4 gl_ModelViewMatrixInverse, gl_ModelViewMatrixInverseTranspose;
uniform mat4 gl_ProjectionMatrix, gl_ProjectionMatrixTranspose;
uniform mat4 gl_ProjectionMatrixInverse, gl_ProjectionMatrixInverseTranspose;
uniform mat4 gl_ModelViewProjectionMatrix, gl_ModelViewProjectionMatrixTranspose;
uniform mat4 gl_ModelViewProjectionMatrixInverse, gl_ModelViewProjectionMatrixInverseTranspose;
uniform mat4 gl_TextureMatrix[8], gl_TextureMatrixTranspose[8];
uniform mat4 gl_TextureMatrixInverse[8], gl_TextureMatrixInverseTranspose[8];
uniform mat3 gl_NormalMatrix;
uniform float gl_NormalScale;

struct gl_MaterialParameters {
    vec4 emission, ambient, diffuse, specular;
    float shininess;
};
uniform gl_MaterialParameters gl_FrontMaterial, gl_BackMaterial;

struct gl_LightSourceParameters {
    vec4 ambient, diffuse, specular, position, halfVector;
    vec3 spotDirection;
    float spotExponent, spotCutoff, spotCosCutoff;
    float constantAttenuation, linearAttenuation, quadraticAttenuation;
};
uniform gl_LightSourceParameters gl_LightSource[8];

struct gl_LightModelParameters { vec4 ambient; };
uniform gl_LightModelParameters gl_LightModel;

struct gl_LightModelProducts { vec4 sceneColor; };
uniform gl_LightModelProducts gl_FrontLightModelProduct, gl_BackLightModelProduct;

struct gl_LightProducts { vec4 ambient, diffuse, specular; };
uniform gl_LightProducts gl_FrontLightProduct[8], gl_BackLightProduct[8];

struct gl_FogParameters {
    vec4 color;
    float density, start, end, scale;
};
uniform gl_FogParameters gl_Fog;

struct gl_DepthRangeParameters { float near, far, diff; };
const gl_DepthRangeParameters gl_DepthRange = gl_DepthRangeParameters(0.0, 1.0, 1.0);

struct gl_PointParameters {
    float size, sizeMin, sizeMax, fadeThresholdSize;
    float distanceConstantAttenuation, distanceLinearAttenuation, distanceQuadraticAttenuation;
};
uniform gl_PointParameters gl_Point = gl_PointParameters(1.0, 0.0, 64.0, 1.0, 1.0, 0.0, 0.0);

const vec4 facet_X = vec4(1, 0, 0, 0);
const vec4 facet_Y = vec4(0, 1, 0, 0);
const vec4 facet_PlanesS[8] = vec4[](facet_X, facet_X, facet_X, facet_X, facet_X, facet_X, facet_X, facet_X);
const vec4 facet_PlanesT[8] = vec4[](facet_Y, facet_Y, facet_Y, facet_Y, facet_Y, facet_Y, facet_Y, facet_Y);
uniform vec4 gl_EyePlaneS[8] = facet_PlanesS, gl_EyePlaneT[8] = facet_PlanesT, gl_EyePlaneR[8], gl_EyePlaneQ[8];
uniform vec4 gl_ObjectPlaneS[8] = facet_PlanesS, gl_ObjectPlaneT[8] = facet_PlanesT;
uniform vec4 gl_ObjectPlaneR[8], gl_ObjectPlaneQ[8];
uniform vec4 gl_ClipPlane[8], gl_TextureEnvColor[8];
