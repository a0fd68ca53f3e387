// What the compatibility profile gives a vertex stage.

in vec4 gl_Vertex;
in vec3 gl_Normal;
in vec4 gl_Color, gl_SecondaryColor;
in vec4 gl_MultiTexCoord0, gl_MultiTexCoord1, gl_MultiTexCoord2, gl_MultiTexCoord3;
in vec4 gl_MultiTexCoord4, gl_MultiTexCoord5, gl_MultiTexCoord6, gl_MultiTexCoord7;
in float gl_FogCoord;

vec4 ftransform() { return gl_ModelViewProjectionMatrix * gl_Vertex; }
