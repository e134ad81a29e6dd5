<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Her areas are slow, so the stun comes first and the star falls on the stunned. -->
  <BehaviorTree ID="Fight_ilvane">
    <ReactiveFallback>
      <ReactiveSequence name="Drop the star on a crowd">
        <WouldHit skill="falling_star" heroes="3"/>
        <Cast skill="falling_star"/>
      </ReactiveSequence>
      <ReactiveSequence name="Burn">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: control first">
            <Ganking/>
            <OpenWithControl/>
          </ReactiveSequence>
          <Cast skill="flare_pit"/>
          <ReactiveSequence name="Drop the star">
            <ReactiveFallback>
              <TargetHindered/>
              <WouldHit skill="falling_star" heroes="2"/>
            </ReactiveFallback>
            <Cast skill="falling_star"/>
          </ReactiveSequence>
          <Cast skill="cinder_bolt"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <ReactiveSequence name="Stun a diver">
        <TargetWithin distance="320"/>
        <Cast skill="flare_pit"/>
      </ReactiveSequence>
      <Poke skill="cinder_bolt"/>
      <Poke skill="flare_pit"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
