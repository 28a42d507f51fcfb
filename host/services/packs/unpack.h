/* Writes a pack's files. */
#ifndef HOST_PACKS_UNPACK_H
#define HOST_PACKS_UNPACK_H

#include "services/packs/pack.h"
#include "services/packs/plan.h"

/* Makes only plain files and folders, in the empty `folder`, and no more bytes than the plan says.
 * A file whose name is taken gets a number, in the plan too. */
bool unpack(const char *pack_path, plan *files, const char *folder, pack_progress progress,
            GError **error);

#endif
