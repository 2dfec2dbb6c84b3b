/* `modules`: the modules with what their build files say of them, and the source files that no target builds. */
#include "cli/commands/commands.h"
#include "cli/commands/question.h"
#include "graph/views/module_view.h"

typedef struct {
    const Names *names;
    const ModuleTable *table;
    Texts unbuilt;         /* paths */
    const char *adjective; /* "new ", or empty */
} Answer;

static void write_dependencies(Sink *out, const Answer *answer, const Module *module, bool for_tests)
{
    const char *before = for_tests ? "\n  its tests use " : "\n  uses ";

    FOR_EACH (dependency, &module->dependencies) {
        if (dependency->is_for_tests != for_tests)
            continue;
        sink_text(out, before);
        sink_printable(out, names_text(answer->names, dependency->module->name));
        before = ", ";
    }
}

static void write_module(Sink *out, const Answer *answer, const Module *module)
{
    sink_printable(out, names_text(answer->names, module->name));
    sink_format(out, "  %s%s, %u file%s", module == answer->table->main_app ? "main " : "",
                module_kind_name(module->kind), module->file_count, module->file_count == 1 ? "" : "s");
    if (module->build_file) {
        sink_text(out, "  ");
        sink_printable(out, module->build_file);
    }
    write_dependencies(out, answer, module, false);
    write_dependencies(out, answer, module, true);
    sink_text(out, module->has_unknown_dependencies ? "\n  may use others too\n" : "\n");
}

static void write_text(Sink *out, const void *content)
{
    const Answer *answer = content;
    const uint32_t count = answer->unbuilt.count;
    bool has_modules = false;

    FOR_EACH (module, answer->table) {
        if ((*module)->input_count > 0)
            write_module(out, answer, *module);
        has_modules |= (*module)->input_count > 0;
    }
    if (!has_modules)
        sink_text(out, "no modules, since only sources belong to one\n");
    if (count > 0)
        sink_format(out, "\n%u %sfile%s that no target builds:\n", count, answer->adjective, count == 1 ? "" : "s");
    FOR_EACH (path, &answer->unbuilt) {
        sink_text(out, "  ");
        sink_printable(out, *path);
        sink_byte(out, '\n');
    }
}

static void write_json_dependencies(Json *object, const char *key, const Answer *answer, const Module *module,
                                    bool for_tests)
{
    Json array = json_open_array(object, key, JSON_INLINE);

    FOR_EACH (dependency, &module->dependencies)
        if (dependency->is_for_tests == for_tests)
            json_put_text(&array, NULL, names_text(answer->names, dependency->module->name));
    json_close(&array);
}

static void write_json_module(Json *array, const Answer *answer, const Module *module)
{
    Json object = json_open_object(array, NULL);

    json_put_text(&object, "name", names_text(answer->names, module->name));
    json_put_word(&object, "kind", module_kind_name(module->kind));
    json_put_bool(&object, "main", module == answer->table->main_app);
    json_put_number(&object, "files", module->file_count);
    json_put_word(&object, "system", build_system_name(module->system));
    json_put_text(&object, "build_file", module->build_file);
    json_put_text(&object, "build_name", module->build_name);
    write_json_dependencies(&object, "uses", answer, module, false);
    write_json_dependencies(&object, "tests_use", answer, module, true);
    json_put_bool(&object, "may_use_others", module->kind == MODULE_FOLDER || module->has_unknown_dependencies);
    json_close(&object);
}

static void write_json(Json *document, const void *content)
{
    const Answer *answer = content;
    Json modules = json_open_array(document, "modules", JSON_ROWS);

    FOR_EACH (module, answer->table)
        if ((*module)->file_count > 0 || (*module)->kind != MODULE_FOLDER)
            write_json_module(&modules, answer, *module);
    json_close(&modules);

    Json unbuilt = json_open_array(document, "unbuilt", JSON_ROWS);
    FOR_EACH (path, &answer->unbuilt)
        json_put_text(&unbuilt, NULL, *path);
    json_close(&unbuilt);
}

static void list_findings(Sarif *sarif, const void *content)
{
    const Answer *answer = content;

    FOR_EACH (path, &answer->unbuilt)
        sarif_add(sarif, *path, 0, "no target builds this file");
}

static View *draw(const void *content)
{
    const Answer *answer = content;

    return module_view(answer->table, answer->names);
}

static Texts find_unbuilt(const Graph *graph, const Graph *earlier)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    Texts paths = {0};

    for (uint32_t i = 0; earlier && i < earlier->units.count; i++)
        if (earlier->units.items[i]->is_unbuilt)
            g_hash_table_add(known, (char *)earlier->units.items[i]->path);
    FOR_EACH (unit, &graph->units)
        if ((*unit)->is_unbuilt && (*unit)->role == ROLE_INPUT && !g_hash_table_contains(known, (*unit)->path))
            texts_add(&paths, (*unit)->path);
    return paths;
}

static Status ask(const Version *present, const Version *base)
{
    Answer answer = {
        .names = present->graph->names,
        .table = present->graph->modules,
        .unbuilt = find_unbuilt(present->graph, base ? base->graph : NULL),
        .adjective = base ? "new " : "",
    };
    const Status status = question_reply(&present->options, &(Reply){&answer, answer.unbuilt.count, "Modules",
                                                                     write_text, write_json, draw, list_findings});

    VECTOR_FREE(&answer.unbuilt);
    return status;
}

int modules_command(const Options *options)
{
    return question_ask(options, NEEDS_HIERARCHY, ask);
}
