#include "app/kit/services/Navigator.h"

#include "core/play/Refusal.h"

namespace recre {

bool Navigator::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        say(refusal.sentence(), Tone::Failure);
        return false;
    }
}

} // namespace recre
