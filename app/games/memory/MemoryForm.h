#pragma once

#include "app/games/frontend/OptionsForm.h"
#include "app/kit/services/Services.h"
#include "core/games/memory/Options.h"

namespace recre::memory {

class MemoryForm : public OptionsForm {
    Q_OBJECT

public:
    MemoryForm(const Setup& current, Services& services);

    Setup setup() const override;

private:
    void listDecks(const Deck& chosen);
    void fitTable();

    Services& m_services;
    Choice<Deck>* m_deck;
    SizeFields m_size;
    /// The player's own choice, which comes back with a deck that is large enough.
    GridSize m_wantedSize;
    Choice<std::chrono::seconds>* m_hideAfter = nullptr;
};

} // namespace recre::memory
