/* The command that the flags imply when they ask for html, or for nothing. */
#include "cli/commands.h"
#include "cli/filters.h"
#include "cli/rule_files.h"
#include "cli/stage.h"

static Status stage(const Analysis *analysis)
{
    Keep *keep = rule_files_keep(analysis);
    Selection selection;
    Status status = filters_select(&selection, analysis, keep, FOLLOW_CALLS | FOLLOW_INHERITANCE);

    if (status == STATUS_OK)
        status = stage_write(analysis->options, analysis, &selection);
    selection_release(&selection);
    keep_free(keep);
    return status;
}

int stage_command(const Options *options)
{
    if (!stage_is_available())
        return STATUS_UNAVAILABLE;
    Analysis analysis;
    Status status = analysis_run(&analysis, options, &(AnalysisRequest){.record_uses = true});

    if (status == STATUS_OK)
        status = stage(&analysis);
    analysis_release(&analysis);
    return status;
}
