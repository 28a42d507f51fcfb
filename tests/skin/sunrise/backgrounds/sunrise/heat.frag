vec4 shade(vec4 colour, vec2 position) {
    return vec4(mix(colour.rgb, vec3(1, 0, 0), params[0].x), colour.a);
}
