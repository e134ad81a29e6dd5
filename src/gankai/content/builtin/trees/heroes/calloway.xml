<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Roll away from whoever gets close, and save the long shot for whoever gets away. -->
  <BehaviorTree ID="Fight_calloway">
    <ReactiveFallback>
      <ReactiveSequence name="Roll clear">
        <TargetWithin distance="280"/>
        <Cast skill="duck_and_load" at="away"/>
      </ReactiveSequence>
      <ReactiveSequence name="Shoot the one who got away">
        <TargetHealthBelow share="0.3"/>
        <TargetOutOfRange/>
        <Cast skill="long_goodbye"/>
      </ReactiveSequence>
      <ReactiveSequence name="Shoot">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: keep up with it">
            <Ganking/>
            <TargetOutOfRange/>
            <Cast skill="duck_and_load"/>
          </ReactiveSequence>
          <ReactiveSequence name="Roll after a kill">
            <TargetOutOfRange/>
            <ComboKills/>
            <Cast skill="duck_and_load"/>
          </ReactiveSequence>
          <Cast skill="through_shot"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="through_shot"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
