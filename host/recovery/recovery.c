#include "recovery/recovery.h"

#include "core/language.h"
#include "core/messages.h"
#include "recovery/account.h"
#include "screens/discovery.h"
#include "screens/stage.h"

#include <stdlib.h>
#include <string.h>

static char *account;
static bool culprit_is_gone;

static void explain(const char *consequence) {
    int first_line = (int)strcspn(account, "\n");
    g_autofree char *plain = account;
    account = g_strdup_printf("%.*s. %s%s", first_line, plain, consequence, plain + first_line);
}

void recovery_shun_culprit(bool developing) {
    const fault *found = note_previous_fault();
    if (!found)
        return;
    const fault_site *site = &found->site;
    account = account_of_fault(found);
    if (site->skin_file[0] && !note->skin_dropped) {
        culprit_is_gone = note->skin_dropped = true;
        explain(worded("Bachi goes on with the default skin.", "標準のスキンで続けます。"));
    } else if (!site->plugin_path[0]) {
        messages_log("%s", account);
        exit(EXIT_FAILURE);
    } else if (!developing && !discovery_is_built_in(site->plugin_path)) {
        culprit_is_gone = true;
        discovery_shun(site->plugin_path);
        explain(discovery_disable(site->plugin_path)
                    ? worded("It has been disabled.", "無効にしました。")
                    : worded("It is disabled for this run.", "今回の起動中は無効にします。"));
    } else if (!site->screen[0]) {
        culprit_is_gone = true;
        discovery_shun(site->plugin_path);
    }
    if (culprit_is_gone && developing && !site->skin_file[0])
        messages_hold(site->plugin_path, "%s", account);
    else if (culprit_is_gone)
        messages_flash(MESSAGE_ERROR, "%s", account);
}

void recovery_resume(void) {
    if (culprit_is_gone)
        stage_resume(account);
    else
        stage_resume_failed(account);
}
