#include "project/targets.h"

#include "base/limits.h"
#include "base/paths.h"

enum {
    PARENTS_FOLLOWED = 16
};

typedef VECTOR(uint32_t) Indices;

typedef struct {
    ModuleTable *table;
    const Builds *builds;
    GHashTable *by_key; /* key -> the Indices of the targets that have it */
    size_t links_left;
} Linking;

/* Two build files may have targets of one name. The later is then called after its file, or its folder. */
static Name unique_name(const ModuleTable *table, Names *names, const Target *target)
{
    g_autofree char *holder = g_path_get_dirname(target->file->path);
    Name name = names_of(names, target->name);

    for (uint32_t i = 1; !name || modules_find(table, name); i++) {
        g_autofree char *text = i == 1 ? g_strdup_printf("%s/%s", path_name(holder), target->name)
                                       : g_strdup_printf("%s/%s#%u", path_name(holder), target->name, table->count + i);
        name = names_of(names, text);
    }
    return name;
}

static void add_module(ModuleTable *table, Names *names, const Target *target, const char *root)
{
    Module *module = modules_add(table, unique_name(table, names, target));
    const char *import_name = target->import_name && *target->import_name ? target->import_name : target->name;

    module->kind = target->kind;
    module->system = target->file->system;
    module->build_file = arena_string(&table->arena, path_relative(&table->arena, root, target->file->path));
    module->build_name = arena_string(&table->arena, target->build_name);
    module->import_name = *import_name ? names_of(names, import_name) : module->name;
    module->build_root = names_of(names, target->build_root ? target->build_root : "");
    module->is_static_library = target->is_static_library;
    /* A static library is linked only with its app, and may leave any name for that to supply. */
    module->has_unknown_dependencies = target->has_unknown_dependencies || target->is_static_library;
}

static void indices_free(void *indices)
{
    VECTOR_FREE((Indices *)indices);
    g_free(indices);
}

static void index_keys(Linking *linking, uint32_t index)
{
    FOR_EACH (key, &linking->builds->targets.items[index]->keys) {
        if (!g_hash_table_contains(linking->by_key, *key))
            g_hash_table_insert(linking->by_key, (char *)*key, g_new0(Indices, 1));
        Indices *indices = g_hash_table_lookup(linking->by_key, *key);
        if (indices->count == 0 || VECTOR_LAST(indices) != index)
            VECTOR_PUSH(indices, index);
    }
}

/* Xcode also lists what an app only embeds, or only wants built first. Tests can use the code of the app they run in.
 */
static bool gives_code(const Module *user, const Module *used)
{
    return user != used && (user->system != BUILD_XCODE || used->kind == MODULE_LIBRARY || user->kind == MODULE_TEST);
}

static void link_dependency(Linking *linking, Module *module, const TargetDependency *written)
{
    const Indices *indices = g_hash_table_lookup(linking->by_key, written->key);

    if (!indices)
        return;
    if (indices->count > linking->links_left) {
        module->has_unknown_dependencies = true;
        return;
    }
    linking->links_left -= indices->count;
    FOR_EACH (index, indices)
        if (gives_code(module, linking->table->items[*index]))
            VECTOR_PUSH(&module->dependencies,
                        (ModuleDependency){linking->table->items[*index], written->is_for_tests, written->is_exported});
}

static const Target *parent_of(const Linking *linking, const Target *target)
{
    const Indices *indices = target->parent_key ? g_hash_table_lookup(linking->by_key, target->parent_key) : NULL;

    return indices ? linking->builds->targets.items[indices->items[0]] : NULL;
}

/* Of two dependencies on one module, the one that allows more comes first. */
static int compare_dependencies(const void *left_item, const void *right_item)
{
    const ModuleDependency *left = left_item;
    const ModuleDependency *right = right_item;

    if (left->module != right->module)
        return left->module->index < right->module->index ? -1 : 1;
    return left->is_for_tests != right->is_for_tests ? left->is_for_tests - right->is_for_tests
                                                     : right->is_exported - left->is_exported;
}

static void drop_repeats(Module *module)
{
    uint32_t kept = 0;

    VECTOR_SORT(&module->dependencies, compare_dependencies);
    FOR_EACH (dependency, &module->dependencies)
        if (kept == 0 || module->dependencies.items[kept - 1].module != dependency->module)
            module->dependencies.items[kept++] = *dependency;
    module->dependencies.count = kept;
}

static void link_module(Linking *linking, Module *module)
{
    const Target *target = linking->builds->targets.items[module->index];

    for (int i = 0; target && i < PARENTS_FOLLOWED; i++, target = parent_of(linking, target))
        FOR_EACH (dependency, &target->dependencies)
            link_dependency(linking, module, dependency);
    drop_repeats(module);
}

void targets_make_modules(ModuleTable *table, Names *names, const Builds *builds, const char *root)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, indices_free);
    Linking linking = {table, builds, by_key, LIMIT_MODULE_DEPENDENCIES};

    for (uint32_t i = 0; i < builds->targets.count; i++) {
        add_module(table, names, builds->targets.items[i], root);
        index_keys(&linking, i);
    }
    FOR_EACH (module, table)
        link_module(&linking, *module);
    modules_close_dependencies(table);
}

/* By a word of its name or its path, as in `iOS Example`, `PickerDemo` or `android-test-app`. */
static bool is_example(const Module *module, const Names *names)
{
    g_autofree char *text = g_strjoin(" ", names_text(names, module->name), module->build_file, NULL);

    return g_regex_match_simple(
        "((?<![A-Za-z])(example|sample|demo|snippet|test)|Example|Sample|Demo|Snippet|Test)(s|ing)?(?![a-z])", text,
        G_REGEX_RAW, 0);
}

/* An app may be a thin shell around its libraries. */
static size_t count_files_with_dependencies(const ModuleTable *table, const Module *module)
{
    size_t count = 0;

    FOR_EACH (other, table)
        if (module_reach(module, false, *other) >= REACH_DEPENDENCY)
            count += (*other)->file_count;
    return count;
}

static const Module *largest_app(const ModuleTable *table, const Names *names)
{
    const Module *largest = NULL;
    size_t most = 0;

    FOR_EACH (module, table) {
        if ((*module)->kind != MODULE_APP || (*module)->input_count == 0 || is_example(*module, names))
            continue;
        const size_t count = count_files_with_dependencies(table, *module);
        largest = count > most ? *module : largest;
        most = MAX(most, count);
    }
    return largest;
}

void targets_choose_main_app(ModuleTable *table, const Names *names)
{
    const Module *app = largest_app(table, names);

    table->main_app = app;
    if (!app)
        return;
    FOR_EACH (module, table)
        (*module)->is_of_main_app =
            *module == app || ((*module)->is_static_library && strcmp((*module)->build_file, app->build_file) == 0 &&
                               module_reach(app, false, *module) == REACH_DEPENDENCY);
}
