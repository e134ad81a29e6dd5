<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Main">
  <BehaviorTree ID="Main">
    <Sequence name="All of it">
      <SetBlackboard output_key="rounds" value="2"/>
      <Fallback>
        <Timeout msec="1000"><Sleep msec="5000"/></Timeout>
        <SubTree ID="Wait" times="{rounds}" said="{answer}"/>
      </Fallback>
      <Parallel success_count="1" failure_count="2">
        <Inverter><AlwaysSuccess/></Inverter>
        <Cooldown msec="500"><Action ID="AlwaysSuccess"/></Cooldown>
      </Parallel>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Wait">
    <SequenceWithMemory>
      <Repeat num_cycles="{times}"><Sleep msec="{each}"/></Repeat>
      <RunOnce><SetBlackboard output_key="said" value="done"/></RunOnce>
    </SequenceWithMemory>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Wait">
      <input_port name="times"/>
      <input_port name="each" default="1000"/>
      <output_port name="said"/>
    </SubTree>
  </TreeNodesModel>
</root>
