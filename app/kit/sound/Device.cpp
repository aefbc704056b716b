#include "app/kit/sound/Device.h"

#ifdef RECRE_HAS_SDL2

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <optional>

namespace recre::sound {
namespace {

/// SDL2 is loaded on first use: linking it would load dozens of libraries at every start.
struct Sdl {
    decltype(&SDL_SetHint) setHint = nullptr;
    decltype(&SDL_LogSetOutputFunction) setLogOutput = nullptr;
    decltype(&SDL_InitSubSystem) init = nullptr;
    decltype(&SDL_QuitSubSystem) quit = nullptr;
    decltype(&SDL_OpenAudioDevice) open = nullptr;
    decltype(&SDL_PauseAudioDevice) pause = nullptr;
    decltype(&SDL_CloseAudioDevice) close = nullptr;
    decltype(&SDL_TLSCleanup) leaveThread = nullptr;
};

template <typename Function>
bool resolve(QLibrary& library, const char* name, Function& function)
{
    function = reinterpret_cast<Function>(library.resolve(name));
    return function != nullptr;
}

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...)
{
}

/// Without a sound card, ALSA prints a page of complaints.
void silenceAlsa()
{
    QLibrary alsa("asound", 2);
    alsa.setLoadHints(QLibrary::PreventUnloadHint);
    int (*setHandler)(decltype(&ignoreAlsaError)) = nullptr;
    if (resolve(alsa, "snd_lib_error_set_handler", setHandler))
        setHandler(ignoreAlsaError);
}

std::optional<Sdl> loadSdl()
{
    QLibrary library("SDL2-2.0", 0);
    // Its thread may still be playing when the program ends.
    library.setLoadHints(QLibrary::PreventUnloadHint);
    if (!library.load())
        library.setFileName("SDL2");
    Sdl sdl;
    const bool isComplete =
        resolve(library, "SDL_SetHint", sdl.setHint) &&
        resolve(library, "SDL_LogSetOutputFunction", sdl.setLogOutput) &&
        resolve(library, "SDL_InitSubSystem", sdl.init) && resolve(library, "SDL_QuitSubSystem", sdl.quit) &&
        resolve(library, "SDL_OpenAudioDevice", sdl.open) && resolve(library, "SDL_PauseAudioDevice", sdl.pause) &&
        resolve(library, "SDL_CloseAudioDevice", sdl.close) && resolve(library, "SDL_TLSCleanup", sdl.leaveThread);
    if (!isComplete)
        return std::nullopt;
    // Otherwise SDL swallows SIGINT and SIGTERM.
    sdl.setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sdl.setHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Récré");
    sdl.setLogOutput([](void*, int, SDL_LogPriority, const char*) {}, nullptr);
    silenceAlsa();
    return sdl;
}

const std::optional<Sdl>& sdl()
{
    static const std::optional<Sdl> loaded = loadSdl();
    return loaded;
}

void fill(void* mixer, Uint8* stream, int bytes)
{
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<Frame*>(stream), bytes / sizeof(Frame)});
}

} // namespace

bool Device::isSupported()
{
    return true;
}

Device::Device(Mixer& mixer)
{
    if (!sdl() || sdl()->init(SDL_INIT_AUDIO) != 0)
        return;
    const SDL_AudioSpec format{.freq = sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = 4 * Mixer::blockSize,
                               .callback = fill,
                               .userdata = &mixer};
    m_id = sdl()->open(nullptr, SDL_FALSE, &format, nullptr, 0);
    if (isOpen())
        sdl()->pause(m_id, SDL_FALSE);
    else
        sdl()->quit(SDL_INIT_AUDIO);
}

Device::~Device()
{
    if (isOpen()) {
        sdl()->close(m_id);
        sdl()->quit(SDL_INIT_AUDIO);
    }
    // SDL frees its data for a thread by itself only if it started that thread.
    if (sdl())
        sdl()->leaveThread();
}

} // namespace recre::sound

#else

namespace recre::sound {

bool Device::isSupported()
{
    return false;
}

Device::Device(Mixer& /*mixer*/) {}

Device::~Device() = default;

} // namespace recre::sound

#endif
