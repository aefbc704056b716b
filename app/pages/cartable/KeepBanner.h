#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Banner.h"

namespace recre {

class Button;

/// MainWindow's banner for a game with a custom deck or level: offers to save that content, or warns of missing photos.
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
