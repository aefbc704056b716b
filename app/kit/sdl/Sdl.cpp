#include "app/kit/sdl/Sdl.h"

#ifdef RECRE_HAS_SDL2

#include <QCoreApplication>
#include <QLibrary>

namespace recre::sdl {
namespace {

void lockLibrariesAtExit()
{
    qAddPostRoutine([] { libraryMutex().lock(); });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(lockLibrariesAtExit)

bool load()
{
    static const bool isLoaded = [] {
        // SDL_TLSCleanup is the newest SDL function in use, so it serves as a version check.
        if (addressOf("SDL_TLSCleanup") == nullptr)
            return false;
        // Hints have no lock, so they are all set here.
        RECRE_SDL(SDL_SetHint)(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Récré");
        // SDL's own drivers would take gamepads away from the system's, and so from JoystickWatcher.
        RECRE_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_HIDAPI, "0");
        // Otherwise SDL swallows SIGINT and SIGTERM.
        RECRE_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        RECRE_SDL(SDL_LogSetOutputFunction)([](void*, int, SDL_LogPriority, const char*) {}, nullptr);
        return true;
    }();
    return isLoaded;
}

QFunctionPointer addressOf(const char* function)
{
    const std::scoped_lock lock(libraryMutex());
    const auto findIn = [function](const QString& name, const QString& version) {
        QLibrary library(name, version);
        // Qt unloads libraries as the program ends, when SDL's thread may still be playing.
        library.setLoadHints(QLibrary::PreventUnloadHint);
        return library.resolve(function);
    };
    const QFunctionPointer address = findIn("SDL2-2.0", "0");
    return address != nullptr ? address : findIn(RECRE_SDL2_LIBRARY, {});
}

std::mutex& libraryMutex()
{
    static auto* const mutex = new std::mutex;
    return *mutex;
}

std::mutex& subsystemsMutex()
{
    static std::mutex mutex;
    return mutex;
}

} // namespace recre::sdl

#endif
