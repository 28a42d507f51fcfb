#include <bachi/ui/services.h>

bachi_services bachi;

#define FETCH(field, name) ((bachi.field = host->service(name, sizeof *bachi.field)) != NULL)

bool bachi_bind(const bachi_host *host) {
    return FETCH(audio, BACHI_AUDIO) && FETCH(menu, BACHI_MENU) && FETCH(cabinet, BACHI_CABINET) &&
           FETCH(settings, BACHI_SETTINGS) && FETCH(files, BACHI_FILES) && FETCH(gfx, BACHI_GFX) &&
           FETCH(input, BACHI_INPUT) && FETCH(report, BACHI_REPORT) &&
           FETCH(scenes, BACHI_SCENES) && FETCH(skin, BACHI_SKIN) && FETCH(text, BACHI_TEXT) &&
           FETCH(library, BACHI_LIBRARY) && FETCH(players, BACHI_PLAYERS) &&
           FETCH(scores, BACHI_SCORES) && FETCH(visit, BACHI_VISIT) && FETCH(pads, BACHI_PADS);
}
