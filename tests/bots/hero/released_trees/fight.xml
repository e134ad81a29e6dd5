<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <BehaviorTree ID="Fight">
    <ReactiveSequence>
      <MayFight/>
      <PickTarget/>
      <ReactiveFallback>
        <Finish/>
        <Peel/>
        <!-- A hero with a tree named Fight.ITS_ID gets that one here. -->
        <SubTree ID="HeroFight"/>
        <ReactiveSequence name="Give ground">
          <Outmatched/>
          <KeepAway/>
        </ReactiveSequence>
        <ReactiveSequence name="Hit back">
          <Provoked/>
          <HarassPays/>
          <AttackTarget/>
        </ReactiveSequence>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="WorthFighting">
    <ReactiveSequence>
      <ReactiveFallback name="No rash dives">
        <Inverter>
          <TargetUnderTower/>
        </Inverter>
        <MayDive/>
      </ReactiveFallback>
      <ReactiveFallback>
        <Ganking/>
        <ReactiveSequence name="On its own judgement">
          <CanCatch/>
          <ReactiveFallback>
            <ReactiveSequence name="A kill is on">
              <ComboKills/>
              <SurvivesAnswer/>
              <Commit/>
            </ReactiveSequence>
            <ReactiveSequence name="The duel pays">
              <WinsDuel/>
              <Commit/>
            </ReactiveSequence>
            <Committed/>
          </ReactiveFallback>
        </ReactiveSequence>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <!-- For a hero with no tree of its own: every choice is read from its skill sheets. -->
  <BehaviorTree ID="HeroFight">
    <ReactiveFallback>
      <ReactiveSequence name="Save whoever is falling">
        <PickAlly below="0.5" hit="true"/>
        <ReactiveFallback>
          <CastFor use="shield" at="ally"/>
          <CastFor use="heal" at="ally" ultimate="true"/>
        </ReactiveFallback>
      </ReactiveSequence>
      <ReactiveSequence name="Run the combo">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="Its part in a gank">
            <Ganking/>
            <ReactiveFallback>
              <ReactiveSequence name="Dive in">
                <HasRole role="tank"/>
                <CastFor use="engage" ultimate="true"/>
              </ReactiveSequence>
              <OpenWithControl/>
            </ReactiveFallback>
          </ReactiveSequence>
          <CastFor use="control" ultimate="true"/>
          <ReactiveSequence name="Close the gap">
            <TargetOutOfRange/>
            <CastFor use="engage"/>
          </ReactiveSequence>
          <CastFor use="boost" ultimate="true"/>
          <CastFor use="damage" ultimate="true"/>
          <ReactiveSequence name="Finish the wounded">
            <TargetHealthBelow share="0.4"/>
            <CastFor use="finish" ultimate="true"/>
          </ReactiveSequence>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
