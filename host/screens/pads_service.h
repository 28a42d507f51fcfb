#ifndef HOST_PADS_SERVICE_H
#define HOST_PADS_SERVICE_H

#include <bachi/pads.h>

extern const bachi_pads pads_service;

#endif
