#include "app/kit/gamepad/SdlControllers.h"

#include "app/kit/sdl/Sdl.h"

namespace recre {

#ifdef RECRE_HAS_SDL2

namespace {

std::optional<Intent::Action> actionOf(int button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
        return Intent::Action::Confirm;
    case SDL_CONTROLLER_BUTTON_B:
        return Intent::Action::Back;
    case SDL_CONTROLLER_BUTTON_X:
        return Intent::Action::Undo;
    case SDL_CONTROLLER_BUTTON_Y:
        return Intent::Action::Hint;
    case SDL_CONTROLLER_BUTTON_START:
        return Intent::Action::Pause;
    case SDL_CONTROLLER_BUTTON_BACK:
        return Intent::Action::SetUp;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return Intent::Action::PreviousControl;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return Intent::Action::NextControl;
    default:
        return std::nullopt;
    }
}

SDL_GameController* controllerOf(SDL_JoystickID instance)
{
    return RECRE_SDL(SDL_GameControllerFromInstanceID)(instance);
}

} // namespace

SdlControllers::~SdlControllers()
{
    // A frozen sound server must not hold up the exit.
    if (const std::unique_lock lock(sdl::subsystemsMutex(), std::try_to_lock); lock && m_isStarted)
        RECRE_SDL(SDL_QuitSubSystem)(SDL_INIT_GAMECONTROLLER);
}

void SdlControllers::update()
{
    if (!m_isStarted && !start())
        return;
    for (SDL_Event event; RECRE_SDL(SDL_PollEvent)(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            plug(event.cdevice.which);
        } else if (event.type == SDL_JOYDEVICEADDED) {
            if (RECRE_SDL(SDL_IsGameController)(event.jdevice.which) == SDL_FALSE)
                emit unknownPadPlugged(QString::fromUtf8(RECRE_SDL(SDL_JoystickNameForIndex)(event.jdevice.which)));
        } else if (const auto pad =
                       event.type == SDL_CONTROLLERDEVICEREMOVED ? padOf(event.cdevice.which) : std::nullopt) {
            RECRE_SDL(SDL_GameControllerClose)(controllerOf(event.cdevice.which));
            m_padSlots[*pad].instance.reset();
            emit plugChanged(*pad, false);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            const auto source = padOf(event.cbutton.which);
            if (const auto action = actionOf(event.cbutton.button); source && action)
                emit pressed(*source, *action);
        }
    }
}

SdlControllers::Axes SdlControllers::axesOf(Pad pad) const
{
    const auto instance = m_padSlots[pad].instance;
    if (!instance)
        return {};
    SDL_GameController* controller = controllerOf(*instance);
    const auto axis = [controller](SDL_GameControllerAxis which) {
        return std::max(-1.0, RECRE_SDL(SDL_GameControllerGetAxis)(controller, which) / qreal{SDL_JOYSTICK_AXIS_MAX});
    };
    const auto button = [controller](SDL_GameControllerButton which) -> qreal {
        return RECRE_SDL(SDL_GameControllerGetButton)(controller, which);
    };
    return {{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
            {button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
             button(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - button(SDL_CONTROLLER_BUTTON_DPAD_UP)}};
}

bool SdlControllers::start()
{
    // If the audio thread is starting SDL, try again at the next call.
    const std::unique_lock lock(sdl::subsystemsMutex(), std::try_to_lock);
    if (!lock || !sdl::load())
        return false;
    m_isStarted = RECRE_SDL(SDL_InitSubSystem)(SDL_INIT_GAMECONTROLLER) == 0;
    return m_isStarted;
}

void SdlControllers::plug(int device)
{
    const SDL_JoystickID instance = RECRE_SDL(SDL_JoystickGetDeviceInstanceID)(device);
    const bool isFull = std::ranges::all_of(allPads, [this](Pad pad) { return isPlugged(pad); });
    SDL_GameController* controller = isFull || padOf(instance) ? nullptr : RECRE_SDL(SDL_GameControllerOpen)(device);
    if (controller == nullptr)
        return;
    const SDL_JoystickGUID guid = RECRE_SDL(SDL_JoystickGetDeviceGUID)(device);
    const QByteArray identity = QByteArray(reinterpret_cast<const char*>(&guid), sizeof guid) +
                                QByteArray(RECRE_SDL(SDL_GameControllerGetSerial)(controller));
    // Prefer the number that this pad had before, or else the first that is free.
    const Pad pad = std::ranges::min(
        allPads, {}, [&](Pad other) { return std::pair(isPlugged(other), m_padSlots[other].identity != identity); });
    m_padSlots[pad] = {instance, identity};
    emit plugChanged(pad, true);
}

std::optional<Pad> SdlControllers::padOf(qint32 instance) const
{
    for (const Pad pad : allPads) {
        if (m_padSlots[pad].instance == instance)
            return pad;
    }
    return std::nullopt;
}

#else

SdlControllers::~SdlControllers() = default;

void SdlControllers::update() {}

SdlControllers::Axes SdlControllers::axesOf(Pad /*pad*/) const
{
    return {};
}

#endif

} // namespace recre
