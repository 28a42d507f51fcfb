/* Lua's garbage is collected between calls, a bounded amount at a time. */
#include "services/lua/sandbox.h"
#include "support/run.h"

enum { MB = 1 << 20 };

static void call_update(lua_State *lua, void *unused G_GNUC_UNUSED) {
    sandbox_push_value(lua);
    lua_getfield(lua, -1, "update");
    lua_call(lua, 0, 0);
}

/* The script keeps `kept` tables of 56 bytes, and drops `dropped` more on each frame. */
static void check_script(int kept, int dropped, size_t most_bytes) {
    scratch_write("litter.lua", scratch_text("local kept = {}\n"
                                             "for i = 1, %d do kept[i] = {} end\n"
                                             "return { update = function()\n"
                                             "    for _ = 1, %d do kept.latest = {} end\n"
                                             "end }\n",
                                             kept, dropped));
    sandbox *script = sandbox_open(
        &(sandbox_source){.root = scratch_path(""), .name = "litter.lua"}, NULL, NULL, NULL);
    assert_non_null(script);
    for (int frame = 0; frame < 200; frame++) {
        size_t before = sandbox_memory(script);
        sandbox_refill(script);
        assert_true(sandbox_run(script, call_update, NULL, NULL));
        size_t grown = sandbox_memory(script);
        /* Nothing was freed during the call. */
        assert_in_range(grown, before + (size_t)dropped * 48, most_bytes);
        sandbox_collect(script);
        /* No more was swept than the steps for that much garbage allow. */
        assert_true(sandbox_memory(script) + (size_t)dropped * 1400 + MB / 8 > grown);
    }
    sandbox_close(script);
}

static void a_little_garbage_stays_small(void **unused G_GNUC_UNUSED) {
    check_script(100, 100, MB / 8);
}

static void a_big_heap_is_collected_over_many_frames(void **unused G_GNUC_UNUSED) {
    check_script(30000, 500, (size_t)6 * MB);
}

static void much_garbage_stays_inside_the_budget(void **unused G_GNUC_UNUSED) {
    check_script(100000, 3000, (size_t)13 * MB);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_little_garbage_stays_small),
        scratch_test(a_big_heap_is_collected_over_many_frames),
        scratch_test(much_garbage_stays_inside_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
