#include "screens/service_list.h"

#include "screens/audio_service.h"
#include "screens/files_service.h"
#include "screens/menu_service.h"
#include "screens/pads_service.h"
#include "screens/scores_service.h"
#include "screens/settings_service.h"
#include "screens/visit_service.h"
#include "services/cabinet.h"
#include "services/gfx/service.h"
#include "services/input/service.h"
#include "services/library/library.h"
#include "services/players/players.h"
#include "services/report.h"
#include "services/scenes/scenes.h"
#include "services/skin/service.h"
#include "services/text/service.h"

static const struct {
    const char *name;
    const void *table; /* begins with its size */
} services[] = {
    {BACHI_AUDIO, &audio_service},     {BACHI_MENU, &menu_service},
    {BACHI_CABINET, &cabinet_service}, {BACHI_SETTINGS, &settings_service},
    {BACHI_FILES, &files_service},     {BACHI_GFX, &gfx_service},
    {BACHI_INPUT, &input_service},     {BACHI_REPORT, &report_service},
    {BACHI_SCENES, &scenes_service},   {BACHI_SKIN, &skin_service},
    {BACHI_TEXT, &text_service},       {BACHI_VISIT, &visit_service},
    {BACHI_PLAYERS, &players_service}, {BACHI_LIBRARY, &library_service},
    {BACHI_SCORES, &scores_service},   {BACHI_PADS, &pads_service},
};

static char *refusal;

static const void *find_service(const char *name, size_t size) {
    const void *table = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(services); i++)
        if (g_strcmp0(name, services[i].name) == 0)
            table = services[i].table;
    if (table && *(const uint64_t *)table >= size)
        return table;
    g_free(refusal);
    refusal = g_strdup_printf(table ? "it needs a newer service \"%s\" than this Bachi has"
                                    : "it needs the service \"%s\", which this Bachi lacks",
                              name ? name : "");
    return NULL;
}

char *service_take_refusal(void) {
    return g_steal_pointer(&refusal);
}

const bachi_host service_host = {sizeof(bachi_host), BACHI_ABI_MAJOR, find_service};
