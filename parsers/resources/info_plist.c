#include "parsers/resources/info_plist.h"

#include "base/one_of.h"
#include "parsers/resources/xml.h"

#define DELEGATE_KEY "UISceneDelegateClassName"

typedef struct {
    LaunchNames *launch;
    Names *names;
    GString *key, *content;
} Scan;

static void open_element(void *context, G_GNUC_UNUSED const char *tag, G_GNUC_UNUSED const char **attributes)
{
    g_string_truncate(((Scan *)context)->content, 0);
}

static void add_text(void *context, const char *text, int length)
{
    g_string_append_len(((Scan *)context)->content, text, length);
}

/* A class is written `$(PRODUCT_MODULE_NAME).SceneDelegate`. A key may end in a device, as in `Key~ipad`. */
static void close_element(void *context, const char *tag)
{
    const Scan *scan = context;
    const char *content = g_strstrip(scan->content->str);
    const char *key = scan->key->str;

    if (strcmp(tag, "key") == 0) {
        g_string_append_len(g_string_truncate(scan->key, 0), content, (gssize)strcspn(content, "~"));
        return;
    }
    if (strcmp(key, DELEGATE_KEY) == 0) {
        const char *dot = strrchr(content, '.');
        VECTOR_PUSH(&scan->launch->scene_delegates, names_of(scan->names, dot ? dot + 1 : content));
    } else if (IS_ONE_OF(key, "UIMainStoryboardFile", "UISceneStoryboardFile", "NSMainStoryboardFile")) {
        VECTOR_PUSH(&scan->launch->storyboards, names_of(scan->names, content));
    }
    g_string_truncate(scan->key, 0);
}

static PlistFault read_xml(LaunchNames *launch, Names *names, const char *text, size_t length)
{
    g_autoptr(GString) key = g_string_new(NULL);
    g_autoptr(GString) content = g_string_new(NULL);
    XML_Parser parser = XML_ParserCreate(NULL);
    Scan scan = {launch, names, key, content};
    PlistFault fault = {0};

    XML_SetUserData(parser, &scan);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetCharacterDataHandler(parser, add_text);
    if (XML_Parse(parser, text, (int)length, XML_TRUE) != XML_STATUS_OK)
        fault = (PlistFault){xml_describe_error(parser, text), xml_current_line(parser)};
    XML_ParserFree(parser);
    return fault;
}

static bool has_bytes(const char *text, size_t length, const char *part)
{
    for (size_t at = 0; at + strlen(part) <= length; at++)
        if (memcmp(text + at, part, strlen(part)) == 0)
            return true;
    return false;
}

/* Each built framework has a binary list, which starts nothing. Its keys are there as plain text. */
PlistFault info_plist_read(LaunchNames *launch, Names *names, const char *text, size_t length)
{
    if (!g_str_has_prefix(text, "bplist"))
        return read_xml(launch, names, text, length);
    const bool starts_something = has_bytes(text, length, DELEGATE_KEY) || has_bytes(text, length, "StoryboardFile");
    return (PlistFault){.text = starts_something ? "it is binary, and drafter reads only XML" : NULL};
}
