/* What the Info.plist files of a project say is started with an app. Which app that is follows from the target that can
 * see the class or the storyboard. */
#ifndef DRAFTER_MODEL_LAUNCH_H
#define DRAFTER_MODEL_LAUNCH_H
#include "base/names.h"
#include "base/vector.h"

typedef struct {
    VECTOR(Name) scene_delegates; /* classes, without their modules */
    VECTOR(Name) storyboards;     /* files, without their endings */
} LaunchNames;

static inline void launch_names_release(LaunchNames *launch)
{
    VECTOR_FREE(&launch->scene_delegates);
    VECTOR_FREE(&launch->storyboards);
}

#endif
