<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Slow the target on the way in, then swing for as long as it stays. -->
  <BehaviorTree ID="Fight_hodrek">
    <ReactiveFallback>
      <ReactiveSequence name="Wade in">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: leap in">
            <Ganking/>
            <Cast skill="timber"/>
          </ReactiveSequence>
          <ReactiveSequence name="Leap on a crowd or a kill">
            <ReactiveFallback>
              <WouldHit skill="timber" heroes="2"/>
              <ComboKills/>
              <TargetHealthBelow share="0.55"/>
            </ReactiveFallback>
            <Cast skill="timber"/>
          </ReactiveSequence>
          <Cast skill="clearing_swing"/>
          <Cast skill="hatchet"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="clearing_swing"/>
      <Poke skill="hatchet"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
