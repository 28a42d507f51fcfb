/* Every service table in one place, for a plugin and for the rest of this library. */
#ifndef BACHI_UI_SERVICES_H
#define BACHI_UI_SERVICES_H

#include <bachi/audio.h>
#include <bachi/cabinet.h>
#include <bachi/files.h>
#include <bachi/gfx.h>
#include <bachi/input.h>
#include <bachi/library.h>
#include <bachi/menu.h>
#include <bachi/pads.h>
#include <bachi/players.h>
#include <bachi/plugin.h>
#include <bachi/report.h>
#include <bachi/scene.h>
#include <bachi/scores.h>
#include <bachi/settings.h>
#include <bachi/skin.h>
#include <bachi/text.h>
#include <bachi/visit.h>

typedef struct bachi_services {
    const bachi_audio *audio;
    const bachi_cabinet *cabinet;
    const bachi_files *files;
    const bachi_gfx *gfx;
    const bachi_input *input;
    const bachi_library *library;
    const bachi_menu *menu;
    const bachi_players *players;
    const bachi_report *report;
    const bachi_scenes *scenes;
    const bachi_scores *scores;
    const bachi_settings *settings;
    const bachi_skin *skin;
    const bachi_text *text;
    const bachi_visit *visit;
    const bachi_pads *pads;
} bachi_services;

/* Each plugin has a copy of its own, filled by bachi_bind(). */
extern bachi_services bachi;

/* Serves as bachi_plugin_desc.bind. */
bool bachi_bind(const bachi_host *host);

/* Defines `bachi_plugin` for a plugin that has one screen and uses bachi_bind(). */
#define BACHI_ONE_SCREEN_PLUGIN(plugin_id, plugin_version, screen)                                 \
    const bachi_plugin_desc bachi_plugin = {BACHI_SIZED(bachi_plugin_desc),                        \
                                            .abi_major = BACHI_ABI_MAJOR,                          \
                                            .id = (plugin_id),                                     \
                                            .version = (plugin_version),                           \
                                            .bind = bachi_bind,                                    \
                                            .screens =                                             \
                                                (const bachi_screen *const[]){&(screen), NULL}}

#endif
