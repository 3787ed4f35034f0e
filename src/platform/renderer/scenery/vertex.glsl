#version 100
// A position is in shares of what is being drawn on, from its top left corner.
attribute vec3 position;
varying vec2 share;
void main() {
    share = position.xy;
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
