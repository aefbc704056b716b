#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Banner.h"

namespace recre {

class Button;

/// Above a game that holds somebody's own deck or level: offers to keep it, or says that its photos are missing.
class KeepBanner : public Banner {
public:
    explicit KeepBanner(Services& services);

    void showFor(const Setup& setup, LaunchRequest::Source source);

private:
    void keep();

    Services& m_services;
    Button* m_button;
    std::function<QString()> m_keep;
};

} // namespace recre
