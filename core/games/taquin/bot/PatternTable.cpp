#include "core/games/taquin/bot/PatternTable.h"

#include <map>
#include <mutex>

namespace recre::taquin {
namespace {

/// The slots that the gap can reach from any of `gaps`, through `free` slots.
SlotSet regionAround(SlotSet gaps, SlotSet free)
{
    for (SlotSet before = 0; gaps != before;) {
        before = gaps;
        gaps = (gaps | beside(gaps)) & free;
    }
    return gaps;
}

/// A breadth-first search from the solved board. A layer holds, for each placement, the slots where the gap may be:
/// sweeping it in order is a little faster than following a queue. Only the slides of the group's tiles make layers.
class TableBuilder {
public:
    TableBuilder(SlotSet frame, SlotSet group)
        : m_frame(frame), m_placementBits(bitsPerSlot * std::popcount(group)),
          m_table(std::size_t{1} << m_placementBits), m_gapsSeen(m_table.size()), m_nextLayer(m_table.size())
    {
        Placement home = 0;
        for (int shift = 0; group != 0; shift += bitsPerSlot)
            home |= Placement{takeFirst(group)} << shift;
        m_nextLayer[home] = only(gapHome);
    }

    std::shared_ptr<const PatternTable> build(const Cancellation& cancellation) &&
    {
        std::vector<SlotSet> layer(m_table.size());
        for (bool grew = true; grew; ++m_slides) {
            grew = false;
            layer.swap(m_nextLayer);
            std::ranges::fill(m_nextLayer, SlotSet{0});
            for (Placement placement = 0; placement < layer.size(); ++placement) {
                const SlotSet newGaps = layer[placement] & ~m_gapsSeen[placement];
                if (newGaps == 0)
                    continue;
                if (cancellation.isRequested())
                    return nullptr;
                visit(placement, newGaps);
                grew = true;
            }
        }
        return std::make_shared<const PatternTable>(std::move(m_table));
    }

private:
    static Slot slotIn(Placement placement, int shift) { return static_cast<Slot>((placement >> shift) % slotCount); }

    void visit(Placement placement, SlotSet gaps)
    {
        SlotSet taken = 0;
        for (int shift = 0; shift < m_placementBits; shift += bitsPerSlot)
            taken |= only(slotIn(placement, shift));
        const SlotSet region = regionAround(gaps, m_frame ^ taken);
        if (m_gapsSeen[placement] == 0)
            m_table[placement] = m_slides;
        m_gapsSeen[placement] |= region;

        for (int shift = 0; shift < m_placementBits; shift += bitsPerSlot) {
            const Slot from = slotIn(placement, shift);
            for (SlotSet targets = beside(only(from)) & region; targets != 0;)
                m_nextLayer[placement ^ static_cast<Placement>(from ^ takeFirst(targets)) << shift] |= only(from);
        }
    }

    SlotSet m_frame;
    int m_placementBits;
    PatternTable m_table;
    std::vector<SlotSet> m_gapsSeen;
    std::vector<SlotSet> m_nextLayer;
    std::uint8_t m_slides = 0;
};

} // namespace

std::shared_ptr<const PatternTable> patternTable(SlotSet frame, SlotSet group, const Cancellation& cancellation)
{
    static std::mutex mutex;
    static std::map<std::pair<SlotSet, SlotSet>, std::shared_ptr<const PatternTable>> finished;

    std::unique_lock lock(mutex);
    auto& kept = finished[{frame, group}];
    if (!kept) {
        // Two threads may build the same table, since one that waited for the other could not be cancelled.
        lock.unlock();
        auto built = TableBuilder(frame, group).build(cancellation);
        lock.lock();
        if (!kept)
            kept = std::move(built);
    }
    return kept;
}

} // namespace recre::taquin
