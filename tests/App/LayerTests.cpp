#include "App/TestLayer.h"
#include "Support/CapturedLog.h"

#include <gmock/gmock.h>

#include <deque>
#include <random>

namespace Facet::Testing {
namespace {

using testing::ElementsAre;

class Layers : public testing::Test {
protected:
    Scope<TestLayer> Make(const std::string& name, bool handles = false) {
        auto layer = std::make_unique<TestLayer>();
        layer->Attach = [=, this] { Calls += " +" + name; };
        layer->Detach = [=, this] { Calls += " -" + name; };
        layer->Update = [=, this](const FrameTime&) { Calls += " u" + name; };
        layer->Render = [=, this](Renderer&) { Calls += " r" + name; };
        layer->Handle = [=, this](const Event&) {
            Calls += " e" + name;
            return handles;
        };
        return layer;
    }

    std::string Calls;
    Scope<Application> App = std::make_unique<Application>(HeadlessOptions());
};

TEST_F(Layers, EventsGoDownUntilHandledAndUpdatesGoUp) {
    App->PushLayer(Make("A"));
    App->PushOverlay(Make("C"));
    App->PushLayer(Make("B", true));
    App->PushOverlay(Make("D"));
    Send(*App, {TextEvent{U'x'}});
    App.reset();
    EXPECT_EQ(Calls, " +A +C +B +D eD eC eB uA uB uC uD rA rB rC rD -D -C -B -A");
}

TEST_F(Layers, ASceneSwappedInAnUpdateIsDrawnInThatFrame) {
    auto& first = static_cast<TestLayer&>(App->PushLayer(Make("A")));
    first.Update = [&](const FrameTime&) {
        App->PopLayer(first);
        App->PopLayer(first);
        App->PushLayer(Make("B"));
        Calls += " done";
    };
    App->Step();
    EXPECT_EQ(Calls, " +A done -A +B uB rB");
}

TEST_F(Layers, AHandledCloseKeepsTheApplicationOpen) {
    const Layer& guard = App->PushLayer(Make("A", true));
    App->GetWindow().Post(CloseEvent{});
    EXPECT_TRUE(App->Step());
    App->PopLayer(guard);
    App->GetWindow().Post(CloseEvent{});
    EXPECT_EQ(App->Run(), 0);
    EXPECT_EQ(Calls, " +A eA uA rA -A");
}

TEST_F(Layers, MisuseIsLogged) {
    CapturedLog log;
    App->PushLayer(nullptr);
    App->PushLayer<TestLayer>().Update = [&](const FrameTime&) { App->Run(); };
    EXPECT_TRUE(App->Step());
    EXPECT_THAT(log.Take(), ElementsAre(testing::HasSubstr("null layer"), testing::HasSubstr("callback")));
}

TEST_F(Layers, AreDetachedAfterAnException) {
    static_cast<TestLayer&>(App->PushLayer(Make("A"))).Handle = [](const Event&) -> bool { throw std::exception(); };
    EXPECT_THROW(Send(*App, {TextEvent{U'x'}}), std::exception);
    App.reset();
    EXPECT_EQ(Calls, " +A -A");
}

/// Layers that push and pop at random from every callback.
class Chaos {
public:
    explicit Chaos(unsigned seed) : m_Random(seed) {
        {
            Application app(HeadlessOptions());
            m_App = &app;
            for (int frame = 0; frame < 60; ++frame) {
                Push();
                Send(app, {TextEvent{U'x'}, ScrollEvent{}});
            }
            for (Record& record : m_Records)
                record.Popped = true;
        }
        EXPECT_GT(m_Records.size(), 100u);
        for (const Record& record : m_Records)
            EXPECT_THAT((std::array{record.Attached, record.Detached, record.Destroyed}), ElementsAre(1, 1, 1));
    }

private:
    struct Record {
        const Layer* Instance = nullptr;
        int Attached = 0, Detached = 0, Destroyed = 0;
        bool Updated = false, Popped = false;
    };

    void Push() {
        Record& record = m_Records.emplace_back();
        auto layer = std::make_unique<TestLayer>();
        record.Instance = layer.get();
        const auto whileLive = [this, &record] {
            EXPECT_TRUE(record.Attached == 1 && !record.Popped);
            Meddle(record);
        };
        Ref<void> onDestruction(nullptr, [this, &record](void*) {
            ++record.Destroyed;
            PopAny();
        });
        layer->Attach = [this, &record, onDestruction = std::move(onDestruction)] {
            ++record.Attached, Meddle(record);
        };
        layer->Detach = [this, &record] { record.Detached += record.Attached, Meddle(record); };
        layer->Handle = [=, this](const Event&) { return whileLive(), m_Random() % 8 == 0; };
        layer->Update = [=, &record](const FrameTime&) { record.Updated = true, whileLive(); };
        layer->Render = [=, &record](Renderer&) {
            EXPECT_TRUE(record.Updated);
            whileLive();
        };
        m_Random() % 2 ? m_App->PushLayer(std::move(layer)) : m_App->PushOverlay(std::move(layer));
    }

    void Pop(Record& record) {
        record.Popped = true;
        if (record.Destroyed == 0)
            m_App->PopLayer(*record.Instance);
    }

    void PopAny() { Pop(m_Records[m_Records.size() - 1 - m_Random() % std::min<std::size_t>(m_Records.size(), 20)]); }

    void Meddle(Record& self) {
        switch (m_Random() % 8) {
        case 0: Push(); break;
        case 1: Pop(self); break;
        case 2: PopAny(); break;
        default: break;
        }
        EXPECT_EQ(self.Destroyed, 0);
    }

    std::mt19937 m_Random;
    std::deque<Record> m_Records;
    Application* m_App = nullptr;
};

TEST(RandomLayers, AreAttachedAndDetachedExactlyOnce) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        const Chaos chaos(seed);
    }
}

} // namespace
} // namespace Facet::Testing
