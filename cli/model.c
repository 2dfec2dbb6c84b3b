#include "cli/commands.h"
#include "cli/output.h"
#include "cli/rule_files.h"
#include "render/json_model.h"

static Status write_model(const Analysis *analysis, const Selection *selection)
{
    const Options *options = analysis->options;
    Output output;
    const Status status = output_open(&output, options, options->output);

    if (status != STATUS_OK)
        return status;
    Keep *keep = analysis->rule_files.count ? rule_files_keep(analysis) : NULL;
    json_model_write(&output.sink, &(JsonModel){analysis->graph, selection, keep, options->jobs});
    if (keep)
        keep_free(keep);
    return output_commit(&output);
}

int model_command(const Options *options)
{
    Analysis analysis;
    Selection selection = {0};
    Status status = analysis_run(&analysis, options, &(AnalysisRequest){.record_uses = options->only});

    if (status == STATUS_OK)
        status = write_model(&analysis, &selection);
    analysis_release(&analysis);
    return status;
}
