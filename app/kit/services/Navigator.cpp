#include "app/kit/services/Navigator.h"

#include "core/play/UserError.h"

namespace recre {

bool Navigator::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const UserError& error) {
        say(error.sentence(), Tone::Failure);
        return false;
    }
}

} // namespace recre
