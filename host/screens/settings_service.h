/* The settings as screens see them, with the switches of the user's plugins. */
#ifndef HOST_SETTINGS_SERVICE_H
#define HOST_SETTINGS_SERVICE_H

#include <bachi/settings.h>

extern const bachi_settings settings_service;

#endif
