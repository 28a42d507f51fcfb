#include <bachi/taiko/utf8.h>
#include <bachi/ui/keyboard.h>

#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>
#include <string.h>

/* Rows of characters, then one of commands. Column 0 of each leaves the row. */
enum { COMMAND_ROW = 6, ROWS, PAGES = 3 };
enum { LEAVE, CANCEL, PAGE, SPACE, ERASE, DONE, COMMANDS };

static const char command_names[COMMANDS][8] = {"leave", "cancel", "page",
                                                "space", "erase",  "done"};

static bool append(char *text, size_t size, const char *more) {
    const size_t length = strlen(text);
    const size_t added = strlen(more);
    if (length + added >= size) {
        return false;
    }
    memcpy(text + length, more, added + 1);
    return true;
}

static bool erase(char *text) {
    const size_t length = strlen(text);
    if (length == 0) {
        return false;
    }
    text[taiko_utf8_start(text, length - 1)] = '\0';
    return true;
}

bool ui_edit_text(char *text, size_t size, const bachi_event *event) {
    if (event->action == BACHI_ERASE) {
        return erase(text);
    }
    return event->action == BACHI_TYPED &&
           append(text, size, taiko_utf8_encode(event->character).text);
}

static const char *characters_of(bachi_ctx *ctx, uint32_t page, uint32_t row) {
    return ui_words(ctx, ui_format("keyboard_%u_%u", page + 1, row + 1).text);
}

static uint32_t column_count(bachi_ctx *ctx, uint32_t page, uint32_t row) {
    if (row == COMMAND_ROW) {
        return COMMANDS;
    }
    uint32_t count = 1;
    for (const char *at = characters_of(ctx, page, row); *at; at++) {
        count += !taiko_utf8_continues(*at);
    }
    return count;
}

static ui_name character_at(bachi_ctx *ctx, uint32_t page, uint32_t row, uint32_t column) {
    const char *start = characters_of(ctx, page, row);
    const char *end = start;
    for (uint32_t i = 0; i < column; i++) {
        start = end;
        if (*end) {
            do {
                end++;
            } while (taiko_utf8_continues(*end));
        }
    }
    return ui_format("%.*s", (int)(end - start), start);
}

static void go_to_row(bachi_ctx *ctx, ui_keyboard *keyboard, uint32_t row) {
    const uint32_t last = column_count(ctx, keyboard->page, row) - 1;
    if (keyboard->row == COMMAND_ROW || keyboard->column == LEAVE) {
        keyboard->column = 1;
    }
    if (row == COMMAND_ROW || keyboard->column > last) {
        keyboard->column = last;
    }
    keyboard->row = row;
}

static void hand_to(bachi_ctx *ctx, ui_keyboard *keyboard, bool drum) {
    keyboard->by_drum = drum;
    keyboard->in_row = !drum;
    go_to_row(ctx, keyboard, drum ? 0 : COMMAND_ROW);
    bachi.input->text_input(ctx, !drum);
}

void ui_keyboard_open(bachi_ctx *ctx, ui_keyboard *keyboard, const bachi_event *opened_by) {
    *keyboard = (ui_keyboard){0};
    hand_to(ctx, keyboard, opened_by->action < BACHI_ZONES);
}

static void move(bachi_ctx *ctx, ui_keyboard *keyboard, const bachi_event *event) {
    const bool forwards = ui_menu_move(event) == UI_NEXT;
    if (!keyboard->in_row || event->action == BACHI_UP || event->action == BACHI_DOWN) {
        go_to_row(ctx, keyboard, (keyboard->row + (forwards ? 1 : ROWS - 1)) % ROWS);
    } else {
        const uint32_t count = column_count(ctx, keyboard->page, keyboard->row);
        keyboard->column = (keyboard->column + (forwards ? 1 : count - 1)) % count;
        if (keyboard->column == LEAVE && !keyboard->by_drum && count > 1) {
            keyboard->column = forwards ? 1 : count - 1;
        }
    }
    ui_sound(ctx, "move");
}

static ui_typing edited(bachi_ctx *ctx, bool changed) {
    ui_sound(ctx, changed ? "tick" : "refuse");
    return changed ? UI_TYPING_CHANGED : UI_TYPING_GOES_ON;
}

static ui_typing choose(bachi_ctx *ctx, ui_keyboard *keyboard, char *text, size_t size) {
    if (!keyboard->in_row || keyboard->column == LEAVE) {
        keyboard->in_row = !keyboard->in_row || !keyboard->by_drum;
        go_to_row(ctx, keyboard, keyboard->row);
        ui_sound(ctx, "move");
        return UI_TYPING_GOES_ON;
    }
    if (keyboard->row != COMMAND_ROW) {
        const ui_name character = ui_keyboard_selection(ctx, keyboard);
        keyboard->in_row = !keyboard->by_drum;
        return edited(ctx, append(text, size, character.text));
    }
    switch (keyboard->column) {
    case PAGE:
        keyboard->page = (keyboard->page + 1) % PAGES;
        ui_sound(ctx, "move");
        return UI_TYPING_GOES_ON;
    case SPACE:
        return edited(ctx, append(text, size, " "));
    case ERASE:
        return edited(ctx, erase(text));
    default:
        return keyboard->column == DONE ? UI_TYPING_DONE : UI_TYPING_CANCELLED;
    }
}

ui_typing ui_keyboard_press(bachi_ctx *ctx, ui_keyboard *keyboard, const bachi_event *event,
                            char *text, size_t size) {
    if (event->action == BACHI_TYPED || event->action == BACHI_ERASE) {
        if (event->action == BACHI_TYPED) {
            hand_to(ctx, keyboard, false); /* so that Enter finishes */
        }
        return edited(ctx, ui_edit_text(text, size, event));
    }
    const ui_move meaning = ui_menu_move(event);
    if (meaning == UI_NO_MOVE || meaning == UI_BACK) {
        return meaning == UI_BACK ? UI_TYPING_CANCELLED : UI_TYPING_GOES_ON;
    }
    if (keyboard->by_drum != (event->action < BACHI_ZONES)) {
        hand_to(ctx, keyboard, !keyboard->by_drum);
        ui_sound(ctx, "move");
    } else if (meaning == UI_CONFIRM) {
        return choose(ctx, keyboard, text, size);
    } else {
        move(ctx, keyboard, event);
    }
    return UI_TYPING_GOES_ON;
}

ui_name ui_keyboard_selection(bachi_ctx *ctx, const ui_keyboard *keyboard) {
    if (!keyboard->in_row) {
        return (ui_name){0};
    }
    if (keyboard->row == COMMAND_ROW || keyboard->column == LEAVE) {
        return ui_format("%s", command_names[keyboard->column]);
    }
    return character_at(ctx, keyboard->page, keyboard->row, keyboard->column);
}

static ui_name key_text(bachi_ctx *ctx, uint32_t page, uint32_t row, uint32_t column) {
    if (row != COMMAND_ROW && column != LEAVE) {
        return character_at(ctx, page, row, column);
    }
    const ui_name name = column == PAGE ? ui_format("keyboard_page_%u", (page + 1) % PAGES + 1)
                                        : ui_format("keyboard_%s", command_names[column]);
    return ui_format("%s", ui_words(ctx, name.text));
}

/* A row's keys share its width. */
static void draw_row(bachi_ctx *ctx, const ui_keyboard *keyboard, uint32_t row) {
    const bool current = row == keyboard->row;
    const bachi_element *span = bachi.skin->element(ctx, "keyboard_keys");
    const uint32_t count = column_count(ctx, keyboard->page, row);
    ui_push(ctx, "keyboard_row", UI_POSE(.step = row));
    if (current && keyboard->by_drum) {
        ui_picture(ctx, keyboard->in_row ? "keyboard_row_entered" : "keyboard_row_chosen", NULL);
    }
    const bool entered = current && keyboard->by_drum && keyboard->in_row;
    for (uint32_t column = entered ? LEAVE : 1; column < count; column++) {
        const bool chosen = current && keyboard->in_row && column == keyboard->column;
        const float pitch = column == LEAVE ? -span->step_x : span->width / (count - 1);
        const float x = span->x + ((float)column - 0.5F) * pitch;
        ui_picture(ctx, chosen ? "keyboard_key_chosen" : "keyboard_key",
                   UI_POSE(.x = x, .width = pitch - 2, .grow = chosen ? 0.1F : 0));
        ui_label(ctx, row == COMMAND_ROW ? "keyboard_command" : "keyboard_character",
                 UI_POSE(.x = x, .text = key_text(ctx, keyboard->page, row, column).text));
    }
    ui_pop(ctx);
}

void ui_keyboard_draw(bachi_ctx *ctx, const char *element, const ui_keyboard *keyboard) {
    ui_push(ctx, element, NULL);
    for (uint32_t row = 0; row < ROWS; row++) {
        draw_row(ctx, keyboard, row);
    }
    ui_pop(ctx);
}
