#include <bachi/ui/plays.h>

#include <time.h>

ui_name ui_date(int64_t seconds) {
    ui_name date = {0};
    struct tm local;
    if (localtime_r(&(time_t){seconds}, &local)) {
        (void)strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    }
    return date;
}

ui_modifiers ui_modifiers_of(const taiko_options *options) {
    const char *const pictures[] = {
        options->speed > 0 && options->speed != 1 ? "modifier_blank" : NULL,
        options->hidden ? "modifier_hidden" : NULL,
        options->inverse ? "modifier_inverse" : NULL,
        options->random == TAIKO_RANDOM_KIMAGURE ? "modifier_random_some" : NULL,
        options->random == TAIKO_RANDOM_DETARAME ? "modifier_random_half" : NULL,
    };
    ui_modifiers modifiers = {0};
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++) {
        if (pictures[i]) {
            modifiers.pictures[modifiers.count++] = pictures[i];
        }
    }
    return modifiers;
}
