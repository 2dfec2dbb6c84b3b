/* Each pom.xml is one of Maven's modules. It has the dependencies of its parent too. */
#include "base/one_of.h"
#include "parsers/build/reading.h"
#include "parsers/resources/xml.h"

typedef struct {
    Builds *builds;
    Target *target;
    GString *path;                /* of the open element, as in `/project/build` */
    GString *text;                /* since the last tag */
    const char *artifact, *scope; /* of the open dependency */
} Reading;

static const char *artifact_key(Builds *builds, const char *artifact)
{
    return arena_format(&builds->arena, "artifact %s", artifact);
}

/* A profile may be active, so what it adds counts. */
static const char *path_in_project(const Reading *reading)
{
    static const char *const prefixes[] = {"/project/profiles/profile/", "/project/"};

    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (strncmp(reading->path->str, prefixes[i], strlen(prefixes[i])) == 0)
            return reading->path->str + strlen(prefixes[i]);
    return "";
}

static void add_dependency(Reading *reading)
{
    const char *scope = reading->scope ? reading->scope : "compile";

    if (reading->artifact && strchr(reading->artifact, '$'))
        target_note_unknown_dependency(reading->target, 0);
    else if (reading->artifact)
        target_add_dependency(reading->builds, reading->target,
                              (TargetDependency){.key = artifact_key(reading->builds, reading->artifact),
                                                 .is_for_tests = IS_ONE_OF(scope, "test", "runtime"),
                                                 .is_exported = strcmp(scope, "compile") == 0});
    reading->artifact = reading->scope = NULL;
}

static void add_source_folder(Reading *reading, const char *written, const char *source_set)
{
    static const char *const bases[] = {"${basedir}/", "${project.basedir}/"};
    BuildFile *file = reading->target->file;

    for (size_t i = 0; i < COUNT_OF(bases); i++)
        written += g_str_has_prefix(written, bases[i]) ? strlen(bases[i]) : 0;
    if (strchr(written, '$'))
        build_problem_note(&file->sources_problem, 0, "a folder of sources is computed");
    else
        target_add_path(
            reading->builds, reading->target,
            (TargetPath){.path = builds_path(reading->builds, file->folder, written), .source_set = source_set});
}

static void read_identity(Reading *reading, const char *path, const char *text)
{
    Target *target = reading->target;

    if (strcmp(path, "artifactId") == 0) {
        target->build_name = arena_string(&reading->builds->arena, text);
        texts_add(&target->keys, artifact_key(reading->builds, text));
    } else if (strcmp(path, "parent/artifactId") == 0) {
        target->parent_key = artifact_key(reading->builds, text);
    } else if (strcmp(path, "packaging") == 0 && IS_ONE_OF(text, "war", "ear", "apk")) {
        target->kind = MODULE_APP;
    }
}

static void read_element(Reading *reading, const char *path, const char *text)
{
    if (strcmp(path, "dependencies/dependency/artifactId") == 0)
        reading->artifact = arena_string(&reading->builds->arena, text);
    else if (strcmp(path, "dependencies/dependency/scope") == 0)
        reading->scope = arena_string(&reading->builds->arena, text);
    else if (strcmp(path, "dependencies/dependency") == 0)
        add_dependency(reading);
    else if (strcmp(path, "build/sourceDirectory") == 0)
        add_source_folder(reading, text, "main");
    else if (strcmp(path, "build/testSourceDirectory") == 0)
        add_source_folder(reading, text, "test");
    else if (strcmp(path, "build/plugins/plugin/configuration/archive/manifest/mainClass") == 0)
        reading->target->kind = MODULE_TOOL;
    else
        read_identity(reading, path, text);
}

static void open_element(void *context, const char *tag, G_GNUC_UNUSED const char **attributes)
{
    Reading *reading = context;

    g_string_append(g_string_append_c(reading->path, '/'), tag);
    g_string_truncate(reading->text, 0);
}

static void close_element(void *context, const char *tag)
{
    Reading *reading = context;

    read_element(reading, path_in_project(reading), g_strstrip(reading->text->str));
    g_string_truncate(reading->path, reading->path->len - strlen(tag) - 1);
    g_string_truncate(reading->text, 0);
}

static void take_text(void *context, const char *text, int length)
{
    g_string_append_len(((Reading *)context)->text, text, length);
}

static void parse(Reading *reading, const char *text, size_t length)
{
    BuildProblem *problem = &reading->target->file->sources_problem;
    XML_Parser parser = XML_ParserCreate(NULL);

    XML_SetUserData(parser, reading);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetCharacterDataHandler(parser, take_text);
    if (XML_Parse(parser, text, (int)length, true) != XML_STATUS_OK) {
        *problem = (BuildProblem){xml_describe_error(parser, text), xml_current_line(parser)};
        reading->target->keys.count = 0;
    }
    XML_ParserFree(parser);
}

void maven_pom_read(Builds *builds, const char *path, const Texts *all_paths)
{
    BuildFile *file = builds_add_file(builds, BUILD_MAVEN, path, builds_path(builds, path, ".."));
    g_autoptr(GString) element = g_string_new(NULL);
    g_autoptr(GString) content = g_string_new(NULL);
    size_t length = 0;
    g_autofree char *text = builds_load(builds, path, &length, &file->sources_problem);
    Target *target =
        text ? builds_add_target(builds, file, builds_name_by_folder(file->folder, all_paths), MODULE_LIBRARY) : NULL;

    if (!target)
        return;
    target->build_root = "maven";
    target_add_path(builds, target,
                    (TargetPath){.path = builds_path(builds, file->folder, "src"), .holds_source_sets = true});
    parse(&(Reading){.builds = builds, .target = target, .path = element, .text = content}, text, length);
    if (target->keys.count == 0) {
        build_problem_note(&file->sources_problem, 0, "it has no artifactId");
        builds_drop_last_target(builds);
    }
}
