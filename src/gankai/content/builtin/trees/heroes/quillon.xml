<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Poison needs time, so Nightshade comes early and Smoke Step is kept for last. -->
  <BehaviorTree ID="Fight_quillon">
    <ReactiveFallback>
      <ReactiveSequence name="Poison">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: pin it for the squad">
            <Ganking/>
            <Cast skill="nightshade"/>
          </ReactiveSequence>
          <ReactiveSequence name="Pin it">
            <ReactiveFallback>
              <ComboKills/>
              <TargetHealthBelow share="0.65"/>
            </ReactiveFallback>
            <Cast skill="nightshade"/>
          </ReactiveSequence>
          <Cast skill="blowdart"/>
          <ReactiveSequence name="Follow in smoke">
            <ReactiveFallback>
              <TargetOutOfRange/>
              <TargetHealthBelow share="0.35"/>
            </ReactiveFallback>
            <Cast skill="smoke_step"/>
          </ReactiveSequence>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="blowdart"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
