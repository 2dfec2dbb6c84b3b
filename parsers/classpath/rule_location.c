#include "parsers/classpath/rule_location.h"

#include "base/glib.h"

#include <stdbool.h>
#include <string.h>

#define TOOLS_FOLDER "META-INF/com.android.tools/"

/* folder = shrinker [ "-from-" version ] [ "-upto-" version ] */
static bool is_for_newest(const char *folder, const char *shrinker)
{
    if (!g_str_has_prefix(folder, shrinker))
        return false;
    const char *versions = folder + strlen(shrinker);
    return !*versions || (g_str_has_prefix(versions, "-from-") && !strstr(versions, "-upto-"));
}

RuleLocation rule_location_of(const char *entry)
{
    if (g_str_has_suffix(entry, "/"))
        return RULE_LOCATION_NONE;
    if (g_str_has_prefix(entry, "META-INF/proguard/"))
        return RULE_LOCATION_ANY_SHRINKER;
    if (!g_str_has_prefix(entry, TOOLS_FOLDER))
        return RULE_LOCATION_NONE;

    const char *rest = entry + strlen(TOOLS_FOLDER);
    g_autofree char *folder = g_strndup(rest, strcspn(rest, "/"));
    if (is_for_newest(folder, "r8"))
        return RULE_LOCATION_R8;
    return is_for_newest(folder, "proguard") ? RULE_LOCATION_PROGUARD : RULE_LOCATION_NONE;
}
