#ifndef HOST_FILES_SERVICE_H
#define HOST_FILES_SERVICE_H

#include <bachi/files.h>

extern const bachi_files files_service;

#endif
