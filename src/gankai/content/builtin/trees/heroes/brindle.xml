<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Drag the target in, slow it so that it cannot leave, and outlast it. -->
  <BehaviorTree ID="Fight_brindle">
    <ReactiveFallback>
      <ReactiveSequence name="Regrow under fire">
        <HealthBelow share="0.5"/>
        <TargetWithin distance="600"/>
        <Cast skill="old_growth" at="self"/>
      </ReactiveSequence>
      <ReactiveSequence name="Drag and smother">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: drag it to the squad">
            <Ganking/>
            <Cast skill="dredge"/>
          </ReactiveSequence>
          <ReactiveSequence name="Haul it in">
            <TargetOutOfRange/>
            <Cast skill="dredge"/>
          </ReactiveSequence>
          <Cast skill="marsh_gas"/>
          <ReactiveSequence name="Stun it where it stands">
            <TargetHealthBelow share="0.5"/>
            <Cast skill="dredge"/>
          </ReactiveSequence>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="marsh_gas"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
