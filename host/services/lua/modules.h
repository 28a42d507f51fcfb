/* The files in the skin's modules/ folder that one Lua file has asked `require` for, whether or
 * not they were there. Frame thread only. */
#ifndef HOST_LUA_MODULES_H
#define HOST_LUA_MODULES_H

#include "services/layers.h"

#define MODULES_FOLDER "modules"

typedef struct module_list module_list;

module_list *modules_new(void);
void modules_free(module_list *asked);
void modules_forget(module_list *asked);

/* Notes the module, and gives its path in the topmost layer that has it. The caller frees that. */
char *modules_find(module_list *asked, const layer_list *layers, const char *name, GError **error);
/* Whether any is now another file. One that has gone is not: editors move a file as they save. */
bool modules_changed(const module_list *asked, const layer_list *layers);

#endif
