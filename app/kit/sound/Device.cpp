#include "app/kit/sound/Device.h"

#include "app/kit/sdl/Sdl.h"

#ifdef RECRE_HAS_SDL2

#include <QLibrary>

namespace recre::sound {
namespace {

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...)
{
}

/// Without a sound card, ALSA prints a page of complaints.
void silenceAlsa()
{
    const std::scoped_lock lock(sdl::libraryMutex());
    using SetHandler = int(decltype(&ignoreAlsaError));
    if (auto* setHandler = reinterpret_cast<SetHandler*>(QLibrary::resolve("asound", 2, "snd_lib_error_set_handler")))
        setHandler(ignoreAlsaError);
}

bool startAudio()
{
    silenceAlsa();
    const std::scoped_lock lock(sdl::subsystemsMutex());
    return RECRE_SDL(SDL_InitSubSystem)(SDL_INIT_AUDIO) == 0;
}

void stopAudio()
{
    const std::scoped_lock lock(sdl::subsystemsMutex());
    RECRE_SDL(SDL_QuitSubSystem)(SDL_INIT_AUDIO);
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
    if (!sdl::load() || !startAudio())
        return;
    const SDL_AudioSpec format{.freq = sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = 4 * Mixer::blockSize,
                               .callback = fill,
                               .userdata = &mixer};
    m_id = RECRE_SDL(SDL_OpenAudioDevice)(nullptr, SDL_FALSE, &format, nullptr, 0);
    if (isOpen())
        RECRE_SDL(SDL_PauseAudioDevice)(m_id, SDL_FALSE);
    else
        stopAudio();
}

Device::~Device()
{
    if (isOpen()) {
        RECRE_SDL(SDL_CloseAudioDevice)(m_id);
        stopAudio();
    }
    // SDL frees its data for a thread by itself only if it started that thread.
    if (sdl::load())
        RECRE_SDL(SDL_TLSCleanup)();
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
