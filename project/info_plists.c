#include "project/info_plists.h"

#include "parsers/resources/info_plist.h"
#include "project/build_files.h"

static PlistFault read_list(LaunchNames *launch, Names *names, const Inputs *inputs, const char *path)
{
    PlistFault fault = {.text = "it cannot be opened"};
    size_t length = 0;
    g_autofree char *text = build_files_read_text(inputs->confinement, path, &length, &fault.text);

    return text ? info_plist_read(launch, names, text, length) : fault;
}

LaunchNames info_plists_read(const Inputs *inputs, Names *names, Messages *messages)
{
    LaunchNames launch = {0};
    Message note = {0};
    uint32_t fault_count = 0;

    FOR_EACH (path, &inputs->info_plists) {
        const PlistFault fault = read_list(&launch, names, inputs, *path);
        if (fault.text && fault_count++ == 0)
            note = (Message){SEVERITY_NOTE, *path, fault.line, .text = fault.text};
    }
    if (fault_count == 0)
        return launch;

    g_autofree char *more = g_strdup_printf(" (and %u more of these files)", fault_count - 1);
    messages_add(messages, note, "%s, so the scene and storyboard that it starts may be guessed%s", note.text,
                 fault_count > 1 ? more : "");
    return launch;
}
