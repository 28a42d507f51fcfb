#ifndef HOST_SCORES_SERVICE_H
#define HOST_SCORES_SERVICE_H

#include <bachi/scores.h>

extern const bachi_scores scores_service;

#endif
