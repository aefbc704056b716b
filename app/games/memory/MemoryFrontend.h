#pragma once

#include "app/games/frontend/CardPrinter.h"
#include "app/games/frontend/Frontend.h"

namespace recre::memory {

class MemoryFrontend : public Frontend, public CardPrinter {
    Q_DECLARE_TR_FUNCTIONS(MemoryFrontend)

public:
    const Game& game() const override;
    Description description() const override;
    Help help() const override;
    void paintCover(QPainter& painter, const QRectF& rect) const override;
    Drawing treasurePicture(const Wearable& item, Hue hue) const override;
    Chooser* createChooser(Services& services, TopBar& bar) const override;

    Presentation present(GameModel& model, Services& services) const override;
    AdultsSection* createDecksSection(Services& services) const override;
    void previewCards(const AskedDeck& subject, const std::vector<PairSelection>& selections, Services& services,
                      QWidget* window) const override;
    void tidyUp(Services& services) const override;
    Drawing trashPicture(const TrashItem& item, Services& services) const override;
    std::vector<FileFormat> fileFormats(Services& services, QWidget* window) const override;
    QString progressText(const Standings& standings) const override;
    Setup upToDate(const Setup& last, Services& services) const override;
};

} // namespace recre::memory
