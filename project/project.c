#include "project/project.h"

#include "base/parallel.h"
#include "graph/build/build.h"
#include "graph/languages/languages.h"
#include "graph/query/uses.h"
#include "project/archives.h"
#include "project/build_files.h"
#include "project/builtins.h"
#include "project/clang_reading.h"
#include "project/info_plists.h"
#include "project/modules.h"
#include "project/progress.h"
#include "project/rule_files.h"
#include "project/sources.h"

static void read_archives(Project *project, Library *library)
{
    const uint32_t source_count = project->units.count;

    progress_show(&project->options, "reading classes");
    archives_read(&project->units, &project->rules, &project->inputs, &project->readers[0]);
    for (uint32_t i = source_count; i < project->units.count; i++)
        library_note(library, project->units.items[i]);
}

typedef struct {
    Project *project;
    Library *library;
    Builds builds;
} Reading;

/* Two tasks. A large Xcode project is one file, which would keep all other threads waiting. */
static void read_builds_or_sources(void *context, size_t task, G_GNUC_UNUSED unsigned worker)
{
    Reading *reading = context;
    const Inputs *inputs = &reading->project->inputs;

    if (task == 0)
        build_files_read(&reading->builds, &inputs->build_files, inputs->confinement);
    else
        sources_update(reading->project->sources, &inputs->files, reading->library);
}

static LoadStatus read_files(Project *project, Library *library)
{
    const ProjectOptions *options = &project->options;
    Reading reading = {.project = project, .library = library};

    rule_files_read(&project->rules, &project->inputs, &options->defines);
    parallel_for(options->jobs, 2, read_builds_or_sources, &reading);
    sources_make_units(project->sources, &project->units, &project->arena);
    modules_assign(&project->modules, &project->units, &reading.builds, &project->inputs, project->names,
                   &project->messages);
    builds_release(&reading.builds);
    if (options->clang.is_enabled) {
        const LoadStatus status = clang_reading_run(
            &(ClangTask){options, project->names, &project->units, &project->arena, library, &project->messages});
        if (status != LOAD_OK)
            return status;
    }
    if (project->inputs.compiled.count > 0)
        read_archives(project, library);
    if (!options->skip_builtins)
        builtins_add(&project->units, library, project->readers, options->jobs);
    return LOAD_OK;
}

static bool needs_variables(const Project *project)
{
    const ProjectOptions *options = &project->options;

    FOR_EACH (text, &options->focus)
        if (uses_may_be_asked(project->names, &project->units, *text))
            return true;
    return options->record_variables ||
           (options->subject && uses_may_be_asked(project->names, &project->units, options->subject));
}

static void build_graph(Project *project, Graph *earlier)
{
    const ProjectOptions *options = &project->options;
    const bool has_rules = project->inputs.rule_files.count > 0;
    const bool skip_bodies = options->skip_bodies && !(options->rules_need_bodies && has_rules);
    GraphOptions graph_options = {
        .languages = LANGUAGES,
        .modules = &project->modules,
        .jobs = options->jobs,
        .skip_bodies = skip_bodies,
        .record_uses = options->record_uses || (has_rules && !skip_bodies),
        .record_variables = needs_variables(project),
        .record_events = options->record_events,
        .record_type_names = options->record_type_names,
        .keeps_findings = options->is_reloadable,
        .earlier = options->is_reloadable ? earlier : NULL,
    };

    if (options->record_events)
        graph_options.launch = info_plists_read(&project->inputs, project->names, &project->messages);
    progress_show(options, "resolving");
    project->graph = graph_build(project->names, &project->units, &graph_options);
    progress_show(options, NULL);
    launch_names_release(&graph_options.launch);
    if (project->inputs.compiled.count > 0) {
        archives_check_supertypes(&project->units, &project->arena, project->graph);
        project->graph->units = project->units; /* adding the reports may have moved them */
    }
}

static LoadStatus load(Project *project, Graph *earlier)
{
    LoadStatus status = inputs_find(&project->inputs, &project->options, &project->messages);

    if (status != LOAD_OK)
        return status;
    Library *library = library_new(project->names, LANGUAGES);
    status = read_files(project, library);
    library_free(library);
    if (status != LOAD_OK)
        return status;

    build_graph(project, earlier);
    rule_files_report(&project->rules, &project->messages);
    FOR_EACH (unit, &project->units)
        messages_add_diagnostics(&project->messages, *unit);
    return LOAD_OK;
}

static void start_readers(Project *project)
{
    project->read_options = (ReadOptions){.names = project->names, .languages = LANGUAGES};
    project->readers = g_new(Reader, project->options.jobs);
    for (unsigned i = 0; i < project->options.jobs; i++)
        reader_start(&project->readers[i], &project->read_options);
}

static void release_result(Project *project)
{
    graph_free(project->graph);
    messages_release(&project->messages);
    FOR_EACH (unit, &project->units)
        diagnostics_release(&(*unit)->diagnostics);
    VECTOR_FREE(&project->units);
    for (unsigned i = 0; project->readers && i < project->options.jobs; i++)
        reader_release(&project->readers[i]);
    g_free(project->readers);
    modules_release(&project->modules);
    rules_release(&project->rules);
    inputs_release(&project->inputs);
    arena_release(&project->arena);
    *project = (Project){.options = project->options, .names = project->names, .sources = project->sources};
}

Project *project_load(const ProjectOptions *options)
{
    Project *project = g_new(Project, 1);

    assert(options->jobs > 0);
    *project = (Project){.options = *options, .names = names_new()};
    project->sources = sources_new(&project->options, project->names);
    project_reload(project);
    return project;
}

void project_reload(Project *project)
{
    Graph *earlier = g_steal_pointer(&project->graph);

    release_result(project);
    start_readers(project);
    project->status = load(project, earlier);
    graph_free(earlier);
}

void project_free(Project *project)
{
    if (!project)
        return;
    release_result(project);
    sources_free(project->sources);
    names_free(project->names);
    g_free(project);
}
