#include "project/inputs.h"

#include "base/paths.h"
#include "graph/languages/languages.h"
#include "project/context.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Inputs *inputs;
    const ProjectOptions *options;
    Messages *messages;
    Entries named; /* the paths and libraries of the options */
} Search;

static bool is_jdk(Arena *arena, const char *folder)
{
    return g_file_test(path_join(arena, folder, "jmods"), G_FILE_TEST_IS_DIR) ||
           g_file_test(path_join(arena, folder, "lib/modules"), G_FILE_TEST_IS_REGULAR);
}

/* A file keeps the name that it was given, even if that is a link's. */
static const char *absolute_file(Arena *arena, const char *path, const char *real)
{
    g_autofree char *written = g_path_get_dirname(path);
    const char *folder = path_resolve(arena, written);

    return folder ? path_join(arena, folder, path_name(path)) : real;
}

static LoadStatus refuse_path(Search *search, const char *path, const char *reason)
{
    return messages_fail(search->messages, LOAD_NO_INPUT, "cannot read %s: %s", path, reason);
}

static void warn(Search *search, const char *path, const char *text)
{
    messages_add(search->messages, (Message){.severity = SEVERITY_WARNING, .path = path}, "%s", text);
}

static LoadStatus name_path(Search *search, const char *path, UnitRole role)
{
    Arena *arena = &search->inputs->arena;
    Entry entry = {.disk_path = path, .role = role, .takes_compiled = role == ROLE_LIBRARY};
    struct stat facts;

    if (stat(path, &facts) != 0 || access(path, R_OK) != 0)
        return refuse_path(search, path, g_strerror(errno));
    entry.absolute = entry.real = path_resolve(arena, path);
    if (!entry.real || !(S_ISDIR(facts.st_mode) || S_ISREG(facts.st_mode)))
        return refuse_path(search, path, "it is neither a regular file nor a folder");

    if (S_ISREG(facts.st_mode)) {
        entry.absolute = absolute_file(arena, path, entry.real);
        entry.kind = file_kind_named(path);
        entry.size = (size_t)facts.st_size;
    } else if (role == ROLE_LIBRARY && is_jdk(arena, path)) {
        entry.kind = FILE_COMPILED;
    } else {
        entry.type = ENTRY_FOLDER;
    }
    if (entry.kind == FILE_OTHER)
        warn(search, path, "not a kind of file that drafter reads");
    else
        VECTOR_PUSH(&search->named, entry);
    return LOAD_OK;
}

static LoadStatus name_paths(Search *search, const Texts *paths, UnitRole role)
{
    LoadStatus status = LOAD_OK;

    FOR_EACH (path, paths)
        if (name_path(search, *path, role) != LOAD_OK)
            status = LOAD_NO_INPUT;
    return status;
}

static LoadStatus check_file(Search *search, const char *path)
{
    if (access(path, R_OK) != 0)
        return refuse_path(search, path, g_strerror(errno));
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? LOAD_OK : refuse_path(search, path, "it is not a regular file");
}

static LoadStatus check_rules_and_mapping(Search *search)
{
    FOR_EACH (path, &search->options->rule_files)
        if (check_file(search, *path) != LOAD_OK)
            return LOAD_NO_INPUT;
    return search->options->mapping ? check_file(search, search->options->mapping) : LOAD_OK;
}

/* The deepest folder that holds all inputs. */
static const char *common_folder(Arena *arena, const Entries *named)
{
    const char *root = NULL;

    FOR_EACH (entry, named) {
        if (entry->role != ROLE_INPUT)
            continue;
        const char *folder = entry->type == ENTRY_FOLDER ? entry->absolute : path_parent(arena, entry->absolute);
        root = root ? root : folder;
        while (!path_is_within(folder, root))
            root = path_parent(arena, root);
    }
    return root ? root : "/";
}

static void take_build_files_up_to(Walk *walk, const char *folder, const char *top)
{
    for (; folder && path_is_within(folder, top); folder = path_parent(walk->arenas, folder))
        walk_take_build_files(walk, folder);
}

/* The place of the folder above a named path, as its project sees it, or failing that the analyzed folder. */
static const Place *find_place(Walk *walk, const Entry *entry, GHashTable *places)
{
    Arena *arena = walk->arenas;
    const char *above = path_parent(arena, entry->absolute);

    if (above && !g_hash_table_contains(places, above)) {
        const char *top = layout_find_project(arena, above);
        if (top && entry->role == ROLE_INPUT)
            take_build_files_up_to(walk, above, top);
        if (!top && path_is_within(above, walk->root))
            top = walk->root;
        if (!top && entry->type == ENTRY_FOLDER)
            return NULL;
        const Place place = layout_locate(arena, top ? top : above, above);
        g_hash_table_insert(places, (char *)above, arena_copy(arena, &place, sizeof place));
    }
    return above ? g_hash_table_lookup(places, above) : NULL;
}

static void walk_named(Walk *walk, Entries *named)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);

    FOR_EACH (entry, named) {
        entry->place = find_place(walk, entry, places);
        walk_add(walk, entry);
    }
    walk_run(walk);
}

static InputFile describe_entry(Inputs *inputs, const Entry *entry)
{
    Arena *arena = &inputs->arena;

    return (InputFile){
        .path = arena_string(arena, path_relative(arena, inputs->root, entry->absolute)),
        .disk_path = arena_string(arena, entry->disk_path),
        .size = entry->size,
        .role = entry->role,
        .module = "",
        .surrounds_file = entry->surrounds_file,
        .error = entry->error,
    };
}

static void add_text_file(Inputs *inputs, const Entry *entry)
{
    InputFile file = describe_entry(inputs, entry);

    file.language = file_language(entry->absolute);
    file.module = arena_string(&inputs->arena, entry->place->module);
    file.is_test = entry->place->is_test;
    VECTOR_PUSH(&inputs->files, file);
}

static void add_rule_file(Search *search, const Entry *file)
{
    if (file->type != ENTRY_FILE)
        warn(search, file->disk_path, "not read: it is not a regular file");
    else if (search->options->rule_files.count == 0 && file_starts_like_rules(file->disk_path))
        texts_add(&search->inputs->rule_files, arena_string(&search->inputs->arena, file->disk_path));
}

static void add_file(Search *search, const Entry *file)
{
    Inputs *inputs = search->inputs;

    if (file->kind == FILE_UNSUPPORTED)
        omissions_count_unread(&inputs->omissions, file_unsupported_language(file->absolute));
    else if (file->kind == FILE_INFO_PLIST)
        texts_add(&inputs->info_plists, arena_string(&inputs->arena, file->disk_path));
    else if (file->kind == FILE_RULES)
        add_rule_file(search, file);
    else if (file->kind == FILE_COMPILED)
        VECTOR_PUSH(&inputs->compiled, (CompiledInput){arena_string(&inputs->arena, file->disk_path), file->role});
    else
        add_text_file(inputs, file);
}

static void keep_build_files(Inputs *inputs, Texts *found)
{
    VECTOR_SORT(found, texts_compare);
    FOR_EACH (path, found)
        if (path == found->items || strcmp(path[-1], *path) != 0)
            texts_add(&inputs->build_files, arena_string(&inputs->arena, *path));
}

static void take_findings(Search *search, Walk *walk)
{
    Inputs *inputs = search->inputs;

    FOR_EACH (file, &walk->files)
        add_file(search, file);
    FOR_EACH (folder, &walk->unreadable_folders)
        VECTOR_PUSH(&inputs->files, describe_entry(inputs, folder));
    FOR_EACH (name, &walk->skipped_folders)
        texts_add(&inputs->omissions.folders, arena_string(&inputs->arena, *name));
    FOR_EACH (link, &walk->aliases)
        VECTOR_PUSH(&inputs->aliases,
                    (Alias){arena_string(&inputs->arena, link->absolute), arena_string(&inputs->arena, link->real)});
    keep_build_files(inputs, &walk->build_files);
    inputs->omissions.excluded_count = walk->excluded_count;
    inputs->omissions.escaping_count = walk->escaping_count;
    inputs->omissions.context_was_cut = walk->was_cut;
}

static void collect(Search *search)
{
    Inputs *inputs = search->inputs;
    Walk walk;

    inputs->root = common_folder(&inputs->arena, &search->named);
    walk_start(&walk, search->options, inputs->root);
    walk_named(&walk, &search->named);
    if (!search->options->no_context)
        context_gather(&walk, &search->named);
    take_findings(search, &walk);
    walk_release(&walk);
    FOR_EACH (path, &search->options->rule_files)
        texts_add(&inputs->rule_files, *path);
    inputs->mapping = search->options->mapping;
    if (inputs->mapping && inputs->compiled.count == 0 && inputs->rule_files.count == 0)
        warn(search, inputs->mapping, "not used: no jar, APK or other compiled file is among the inputs");
}

bool inputs_have_files(const Inputs *inputs)
{
    FOR_EACH (file, &inputs->files)
        if (file->role == ROLE_INPUT)
            return true;
    FOR_EACH (compiled, &inputs->compiled)
        if (compiled->role == ROLE_INPUT)
            return true;
    return false;
}

/* `Objective-C, Swift or Java`, which the caller frees. */
static char *list_languages(void)
{
    GString *list = g_string_new(NULL);
    const char *last = NULL;

    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (language_platform(language) == PLATFORM_NONE)
            continue;
        if (last)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", last);
        last = LANGUAGES[language].name;
    }
    g_string_append_printf(list, " or %s", last);
    return g_string_free(list, FALSE);
}

static LoadStatus refuse_emptiness(const Search *search)
{
    const Texts *paths = &search->options->paths;
    g_autofree char *languages = list_languages();
    g_autofree char *omissions = omissions_describe(&search->inputs->omissions);

    return messages_fail(search->messages, LOAD_NO_INPUT, "no %s sources in %s%s", languages,
                         paths->count == 1 ? paths->items[0] : "these paths", omissions);
}

static LoadStatus search_disk(Search *search)
{
    const Inputs *inputs = search->inputs;
    LoadStatus status = name_paths(search, &search->options->paths, ROLE_INPUT);

    if (status == LOAD_OK)
        status = name_paths(search, &search->options->libraries, ROLE_LIBRARY);
    if (status == LOAD_OK)
        status = check_rules_and_mapping(search);
    if (status != LOAD_OK)
        return status;
    collect(search);
    return inputs_have_files(inputs) || inputs->rule_files.count > 0 ? LOAD_OK : refuse_emptiness(search);
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const InputFile *)left)->path, ((const InputFile *)right)->path);
}

LoadStatus inputs_find(Inputs *inputs, const ProjectOptions *options, Messages *messages)
{
    Search search = {.inputs = inputs, .options = options, .messages = messages};
    LoadStatus status = LOAD_OK;

    *inputs = (Inputs){.confinement = &options->confinement};
    if (options->paths.count > 0)
        status = search_disk(&search);
    else
        FOR_EACH (file, &options->memory_files)
            VECTOR_PUSH(&inputs->files, *file);
    VECTOR_SORT(&inputs->files, compare_paths);
    VECTOR_FREE(&search.named);
    return status;
}

void inputs_release(Inputs *inputs)
{
    VECTOR_FREE(&inputs->files);
    VECTOR_FREE(&inputs->rule_files);
    VECTOR_FREE(&inputs->build_files);
    VECTOR_FREE(&inputs->info_plists);
    VECTOR_FREE(&inputs->aliases);
    VECTOR_FREE(&inputs->compiled);
    omissions_release(&inputs->omissions);
    arena_release(&inputs->arena);
    *inputs = (Inputs){0};
}
